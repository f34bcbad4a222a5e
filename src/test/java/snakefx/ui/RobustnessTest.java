package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelDraft;
import snakefx.content.match.MatchSetup;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.player.Lineup;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.testing.AsciiGame;
import snakefx.testing.Wanderer;
import snakefx.ui.app.Router;
import snakefx.ui.audio.Sound;

class RobustnessTest extends WindowTest {
    private static final int PRESSES = 5000;
    private static final int BETWEEN_FRAMES = 10;

    /** Those that lead somewhere come more often. */
    private static final List<KeyCode> KEYS =
            Stream.of("""
            UP UP UP DOWN DOWN DOWN DOWN DOWN LEFT LEFT RIGHT RIGHT RIGHT ENTER ENTER ENTER ENTER ESCAPE ESCAPE
            SPACE SPACE TAB W A S D P R T M N V C H L B U F HOME END PAGE_UP PAGE_DOWN DELETE PLUS MINUS
            """.split("\\s+")).map(KeyCode::valueOf).toList();

    private boolean speakerBroken;

    @Override
    void hear(Sound sound, double itsLoudness) {
        if (speakerBroken && sound.equals(Sound.eating(1))) {
            throw new IllegalStateException("no such note");
        }
    }

    /** The keys are events and not the robot's, which would wait a frame for each. Every screen gets a turn. */
    @Test
    void fiveThousandRandomKeysRaiseNoErrorAndThereIsAlwaysAWayHome() {
        open(Router::home);
        var random = new Random(7);
        List<Consumer<Router>> screens = screens();
        for (Consumer<Router> screen : screens) {
            robot.interact(router::home).interact(() -> screen.accept(router));
            settle();
            for (int i = 0; i * BETWEEN_FRAMES * screens.size() < PRESSES; i++) {
                onFx(() -> {
                    random.ints(BETWEEN_FRAMES, 0, KEYS.size()).forEach(key -> send(KEYS.get(key)));
                    return null;
                });
                pass(random.nextInt(700));
            }
            goHome();
        }
    }

    @Test
    void anUnexpectedErrorIsLoggedAndToldAndTheRunGoesOn() {
        var session = new Run(AsciiGame.setup(">@**......\n*"));
        open(it -> it.play(session));
        var usual = onFx(() -> Thread.currentThread().getUncaughtExceptionHandler());
        robot.interact(
                () -> Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> window.handleUncaughtError(e)));
        speakerBroken = true;
        try {
            press(KeyCode.RIGHT);
            pass(135, 60);
        } finally {
            robot.interact(() -> Thread.currentThread().setUncaughtExceptionHandler(usual));
        }
        settle();

        assertThat(shown()).contains("Paused").anyMatch(text -> text.endsWith("errors.log"));
        assertThat(folder.resolve("errors.log")).content().containsOnlyOnce("IllegalStateException: no such note");
        speakerBroken = false;
        press(KeyCode.SPACE);
        pass(1200, 135);
        assertThat(session.game().steps()).isEqualTo(3);
    }

    private List<Consumer<Router>> screens() {
        Setup small =
                Setup.of(Mode.CLASSIC).withSize(new Size(8, 6)).withApples(10).withSeed(1);
        Replay won = Wanderer.winning(Maze.FIRST_STEPS.setup()).replay();
        return List.of(
                it -> it.play(small),
                it -> startMatch(it, Lineup.of(small.withMatch(MatchSetup.against(List.of(Rival.FRIEND, Rival.HARD))))),
                Router::newGame,
                Router::campaign,
                Router::puzzles,
                Router::daily,
                it -> it.play(Puzzle.ALL.get(24).setup()),
                Router::scores,
                Router::recentGames,
                it -> it.statistics(List.of(small.category())),
                Router::collection,
                it -> it.play(small.withSize(new Size(90, 90)).withTwists(Set.copyOf(Twists.ALL.subList(0, 5)))),
                it -> it.watch(List.of(won)),
                it -> it.autopilot(small),
                it -> it.edit(LevelDraft.blank(small.size()), Optional.empty(), file -> {}),
                it -> it.life(Optional.empty(), Optional.empty()),
                Router::settings);
    }

    /** Quit would end the run, and an open game would listen on the network, so both are passed over. */
    private void send(KeyCode key) {
        boolean isPassedOver = stage.getScene().getFocusOwner() instanceof Labeled entry
                && Stream.of("Quit", "Open this game").anyMatch(text -> text.equals(entry.getText()));
        KeyCode code = isPassedOver ? KeyCode.UP : key;
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Node owner = stage.getScene().getFocusOwner();
            Event.fireEvent(
                    owner == null || owner.getScene() == null ? stage.getScene().getRoot() : owner,
                    new KeyEvent(type, "", "", code, false, false, false, false));
        }
    }

    /** By Esc, or else by the last entry of the menu that Esc has opened. */
    private void goHome() {
        for (int tries = 0; tries < 12 && !shown().contains("Quit"); tries++) {
            pass(2000);
            press(KeyCode.ESCAPE);
            if (shown().contains("Leave") || shown().contains("Leave without saving")) {
                press(KeyCode.UP, KeyCode.ENTER);
            }
        }
        assertThat(shown()).contains("Quit");
    }
}
