package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Daily;
import snakefx.content.Maze;
import snakefx.content.Medal;
import snakefx.content.Setup;
import snakefx.content.twist.Exit;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.player.Settings;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.ui.app.Router;
import snakefx.ui.board.BoardView;

/** Where the screens lead, and what they let the player see. */
class FlowScreensTest extends WindowTest {
    private static final String NOOK = "; name: Nook\n>@*#\n...*\n";

    @Test
    void escapeOnAMazesReadyBoardLeadsToTheMap() {
        play(Mazes.PICNIC.setup());

        press(KeyCode.ESCAPE);

        assertThat(this.<Node>node(".campaign")).isNotNull();
    }

    @Test
    void aLevelPastedOnHomeOpensAndItsResultLeadsBackToTheLibraryAndLeavesPlayAlone() throws StorageException {
        open(Router::home);
        robot.interact(() -> {
            profile.settings().change(old -> old.withName("Ada"));
            router.openCode(NOOK);
        });
        awaitShown("1 level", "Nook");

        press(KeyCode.ENTER, KeyCode.RIGHT);
        pass(200, 200, 600, 2000);
        awaitShown("Play again");
        press(KeyCode.ESCAPE);

        awaitShown("1 level", "Nook");
        assertThat(storedSettings().lastGame()).isEqualTo(Settings.DEFAULTS.lastGame());
    }

    @Test
    void aSlowRunShowsItsProgressAndEscapeStopsTheWork() {
        open(Router::home);
        robot.interact(() -> router.openCode("snakefx:eJxjZGBgEGJiff48mQECGD8wMCkwwAFj2wIQBQBklwSG"));
        awaitShown("Playing the run through…");
        await(() -> onFx(() -> (double) node("#progress").queryAccessibleAttribute(AccessibleAttribute.VALUE)) > 0);

        press(KeyCode.ESCAPE);

        assertThat(shown()).contains("Quit");
    }

    @Test
    void theReadyCardHidesNoApple() {
        play(Mazes.ECLIPSE.setup());
        settle();

        assertThat(Mazes.ECLIPSE.level().items()).isNotEmpty().noneMatch(this::isBehindTheCard);
    }

    @Test
    void whereTheReadyCardMustHideSomethingItLeavesTheOnlyExitInView() throws StorageException {
        new DataFolder(folder).settings().update(old -> old.withWindow(new Size(640, 480)));
        Maze maze = Mazes.byId("garden-gate");
        play(maze.setup());
        settle();

        assertThat(maze.level().items())
                .filteredOn(item -> item.is(Exit.CLOSED))
                .hasSize(1)
                .noneMatch(this::isBehindTheCard);
    }

    @Test
    void aDailyChallengeNamesTheNextMedal() {
        Setup today = Daily.setup(Daily.today(clock));
        String target = Medal.BRONZE.points(today.category()) + " to bronze";
        play(today);

        awaitShown(target);
    }

    @Test
    void theDailyTileRollsOverAtMidnight() {
        var now = new AtomicReference<>(Runs.NOON);
        clock = ((InstantSource) now::get).withZone(ZoneOffset.UTC);
        Setup today = Daily.setup(Daily.today(clock));
        open(Router::home);
        profile.scores().change(book -> book.with(Runs.run("a", today.category(), 17, 1000)));
        awaitShown("best 17");

        now.set(Runs.NOON.plus(Duration.ofHours(12)));
        press(KeyCode.DOWN);

        awaitShown("play for day 2");
    }

    @Test
    void theWindowOpensInFullScreenAsItWasLeftAndKeepsItsOwnSize() throws StorageException {
        open(Router::home);
        Size own = storedSettings().window();
        press(KeyCode.F11);
        close();

        open(Router::home);

        assertThat(stage.isFullScreen()).isTrue();
        assertThat(storedSettings().window()).isEqualTo(own);
    }

    @Test
    void onlyTheLatestMessageIsShownSoThatNoneCoversAControl() {
        open(Router::home);
        robot.interact(() -> router.openCode("no code"));
        await(() -> shown().stream().anyMatch(text -> text.startsWith("Not a valid code")));

        press(KeyCode.M);

        assertThat(shown()).contains("Sound off").noneMatch(text -> text.startsWith("Not a valid code"));
    }

    private boolean isBehindTheCard(Item item) {
        BoardView board = node("#board");
        Node card = node("#prompt");
        return onFx(() -> board.sceneToLocal(card.localToScene(card.getLayoutBounds()))
                .contains(board.centreOf(item.cell()).orElseThrow()));
    }
}
