package snakefx.ui.screen.campaign;

import java.util.Set;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import snakefx.content.Maze;
import snakefx.content.level.Pack;
import snakefx.engine.twist.TwistType;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.ProgressMarks;
import snakefx.ui.control.TwistIcons;

/** Binds {@code campaign.fxml}. */
public final class CampaignController {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");

    private final CampaignViewModel model;

    @FXML
    private Pane worlds;

    @FXML
    private Label total;

    @FXML
    private WorldMap map;

    @FXML
    private Label name;

    @FXML
    private BoardView board;

    @FXML
    private Label hint;

    @FXML
    private TwistIcons twists;

    @FXML
    private Node marks;

    @FXML
    private Label goal;

    @FXML
    private Label best;

    @FXML
    private ProgressMarks twoStars;

    @FXML
    private Label forTwoStars;

    @FXML
    private ProgressMarks threeStars;

    @FXML
    private Label forThreeStars;

    @FXML
    private Button play;

    @FXML
    private HintBar hints;

    public CampaignController(CampaignViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        model.tabs()
                .subscribe(chapters -> worlds.getChildren()
                        .setAll(chapters.stream().map(this::tab).toList()));
        total.textProperty().bind(model.total());
        model.stops().subscribe(stops -> map.show(stops, model::click));
        model.look().map(look -> look.skin(0)).subscribe(map::wear);
        model.selected().subscribe(maze -> {
            map.select(maze);
            Set<TwistType> named = maze.setup().namedTwists();
            twists.show(named, model.words().phrases().twists(named));
        });

        board.bind(model.look(), model.preview());
        twoStars.show(2, model.words().format("pips", 2, Maze.MAX_STARS));
        threeStars.show(Maze.MAX_STARS, model.words().format("pips", Maze.MAX_STARS, Maze.MAX_STARS));
        model.details().subscribe(this::show);
        play.setOnAction(press -> model.play());
        hints.bind(model.hints());
        Focus.request(map);
    }

    private void show(CampaignViewModel.Details details) {
        name.setText(details.name());
        hint.setText(details.hint());
        goal.setText(details.goal());
        best.setText(details.best());
        marks.setVisible(!details.forTwoStars().isEmpty());
        forTwoStars.setText(details.forTwoStars());
        forThreeStars.setText(details.forThreeStars());
        play.setText(details.action());
        play.pseudoClassStateChanged(LOCKED, !details.isOpen());
        map.setAccessibleText(details.name() + ", " + details.goal() + ", " + details.action());
    }

    private Node tab(Pack.Chapter chapter) {
        Label tab = Labels.styled(model.nameOf(chapter), "tab");
        tab.setOnMouseClicked(click -> model.show(chapter));
        model.chapter().subscribe(shown -> tab.pseudoClassStateChanged(SELECTED, shown.equals(chapter)));
        return tab;
    }
}
