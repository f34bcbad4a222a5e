package snakefx.ui.screen.home;

import javafx.fxml.FXML;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.MenuEntry;

/** Binds {@code home.fxml}. */
public final class HomeController {
    private final HomeViewModel model;

    @FXML
    private MenuEntry resume;

    @FXML
    private MenuEntry play;

    @FXML
    private MenuEntry newGame;

    @FXML
    private MenuEntry campaign;

    @FXML
    private MenuEntry daily;

    @FXML
    private MenuEntry scores;

    @FXML
    private MenuEntry life;

    @FXML
    private MenuEntry settings;

    @FXML
    private MenuEntry quit;

    @FXML
    private BoardView board;

    @FXML
    private HintBar hints;

    public HomeController(HomeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        HomeViewModel.Routes routes = model.routes();
        resume.setOnAction(press -> routes.continueRun());
        play.setOnAction(press -> model.play());
        newGame.setOnAction(press -> routes.newGame());
        campaign.setOnAction(press -> routes.campaign());
        daily.setOnAction(press -> model.playDaily());
        scores.setOnAction(press -> routes.scores());
        life.setOnAction(press -> routes.life());
        settings.setOnAction(press -> routes.settings());
        quit.setOnAction(press -> routes.quit());

        resume.noteProperty().bind(model.continueNote());
        resume.visibleProperty().bind(model.continueNote().isNotEmpty());
        play.noteProperty().bind(model.playNote());
        campaign.noteProperty().bind(model.campaignNote());
        daily.noteProperty().bind(model.dailyNote());
        scores.noteProperty().bind(model.scoresNote());
        board.bind(model.look(), model.frame());
        hints.bind(model.hints());

        Focus.request(play);
        resume.visibleProperty().subscribe((before, offered) -> offerToContinue());
    }

    /** Gives the focus to Continue, unless the player has moved the focus already. */
    private void offerToContinue() {
        if (play.getScene() != null && play.equals(play.getScene().getFocusOwner())) {
            resume.requestFocus();
        }
    }
}
