package snakefx.ui.screen.home;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Logo;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.MenuTile;

/** Binds {@code home.fxml}. */
public final class HomeController {
    private final HomeViewModel model;

    @FXML
    private Logo logo;

    @FXML
    private KeyGrid entries;

    @FXML
    private MenuTile play;

    @FXML
    private MenuTile campaign;

    @FXML
    private MenuTile expedition;

    @FXML
    private MenuTile puzzles;

    @FXML
    private Button collection;

    @FXML
    private MenuTile arena;

    @FXML
    private MenuTile versus;

    @FXML
    private MenuTile daily;

    @FXML
    private Button newGame;

    @FXML
    private Button scores;

    @FXML
    private Button library;

    @FXML
    private Button life;

    @FXML
    private Button settings;

    @FXML
    private Button quit;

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
        play.setOnAction(press -> model.continueOrPlay());
        campaign.setOnAction(press -> routes.campaign());
        collection.setOnAction(press -> routes.collection());
        versus.setOnAction(press -> routes.versus());
        expedition.setOnAction(press -> routes.expedition());
        expedition.noteProperty().bind(model.expeditionNote());
        puzzles.setOnAction(press -> routes.puzzles());
        arena.setOnAction(press -> model.enterArena());
        arena.noteProperty().bind(model.arenaNote());
        daily.setOnAction(press -> routes.daily());
        newGame.setOnAction(press -> routes.newGame());
        scores.setOnAction(press -> routes.scores());
        library.setOnAction(press -> routes.library());
        life.setOnAction(press -> routes.life());
        settings.setOnAction(press -> routes.settings());
        quit.setOnAction(press -> routes.quit());

        model.start().subscribe(start -> {
            play.setText(start.name());
            play.setNote(start.note());
            play.asideProperty().set(start.aside());
        });
        campaign.noteProperty().bind(model.campaignNote());
        puzzles.noteProperty().bind(model.puzzlesNote());
        daily.noteProperty().bind(model.dailyNote());
        logo.skinProperty().bind(model.look().map(look -> look.skin(0)));
        board.bind(model.look(), model.frame());
        hints.bind(model.hints());

        entries.getChildren()
                .forEach(entry ->
                        Focus.onGained(entry, () -> model.focusedEntry().set(entry.getId())));
        model.focusedEntry().subscribe(id -> Focus.request(entries.lookup("#" + id)));
    }
}
