package snakefx.ui.screen.campaign;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.player.Campaign;
import snakefx.profile.Profile;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.Labels;
import snakefx.ui.control.Pips;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The campaign's map: each maze with its stars, and a line about the one that has the focus. */
public final class CampaignController implements Screen {
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final int ACROSS = 5;

    private final Navigator navigator;
    private final Profile profile;
    private Optional<Campaign> shown = Optional.empty();

    @FXML
    private Label total;

    @FXML
    private KeyGrid map;

    @FXML
    private Label task;

    @FXML
    private Label times;

    public CampaignController(Navigator navigator, Profile profile) {
        this.navigator = navigator;
        this.profile = profile;
    }

    @Override
    public void refresh() {
        Campaign campaign = profile.campaign().value();
        // Drawing the cards anew would take the focus from the one that has it.
        if (shown.equals(Optional.of(campaign))) {
            return;
        }
        shown = Optional.of(campaign);
        total.setText(Words.ENGLISH.format("campaign.stars", campaign.stars(), Maze.values().length * Maze.MOST_STARS));
        List<Button> cards =
                Stream.of(Maze.values()).map(maze -> card(maze, campaign)).toList();
        map.fill(ACROSS, cards);
        cards.get(campaign.suggestion().number() - 1).requestFocus();
        describe(campaign.suggestion(), campaign);
    }

    private Button card(Maze maze, Campaign campaign) {
        boolean open = campaign.unlocked(maze);
        var thumbnail = new BoardView();
        thumbnail.follow(profile.settings().value(), Mode.CLASSIC);
        thumbnail.show(new Game(maze.setup().withTwists(Set.of()).rules(), 0));
        VBox.setVgrow(thumbnail, Priority.ALWAYS);
        var stars = new Pips();
        stars.getStyleClass().add("stars");
        stars.show(campaign.stars(maze));
        String name = maze.number() + "  " + maze.level().name();
        var face = new VBox(
                thumbnail,
                Labels.styled(name, "name"),
                open ? stars : Labels.styled(Words.ENGLISH.get("campaign.locked"), "lock"));
        face.getStyleClass().add("face");

        var card = new Button("", face);
        card.getStyleClass().setAll("card");
        card.setAccessibleText(name + ", " + (open ? stars.getAccessibleText() : Words.ENGLISH.get("campaign.locked")));
        card.pseudoClassStateChanged(LOCKED, !open);
        card.layoutBoundsProperty().subscribe(bounds -> face.setPrefSize(bounds.getWidth(), bounds.getHeight()));
        card.focusedProperty().addListener((source, before, focused) -> describe(maze, campaign));
        card.setOnAction(press -> {
            if (open) {
                navigator.play(maze.setup());
            } else {
                navigator.announce(Words.ENGLISH.format("campaign.unlock", maze.number() - 1));
            }
        });
        return card;
    }

    private void describe(Maze maze, Campaign campaign) {
        Setup setup = maze.setup();
        String twists = setup.twists().size() == 1
                ? Words.ENGLISH.phrases().rule(setup.twists().iterator().next())
                : Words.ENGLISH.phrases().twists(setup.twists());
        task.setText(Words.ENGLISH.format("campaign.task", setup.applesToWin().orElseThrow(), setup.speed(), twists));
        times.setText(Words.ENGLISH.phrases().par(maze)
                + campaign.best(maze)
                        .map(millis -> Words.ENGLISH.format("campaign.best", Phrases.time(millis)))
                        .orElse(""));
    }
}
