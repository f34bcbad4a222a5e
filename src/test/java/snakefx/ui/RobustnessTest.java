package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;
import snakefx.content.Arena;
import snakefx.content.Celebration;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelDraft;
import snakefx.content.match.MatchKind;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.input.KeyMap;
import snakefx.player.Language;
import snakefx.player.Lineup;
import snakefx.profile.ScoredPlay;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.testing.AsciiGame;
import snakefx.testing.Expeditions;
import snakefx.testing.Mazes;
import snakefx.testing.Wanderer;
import snakefx.text.Words;
import snakefx.ui.app.Router;
import snakefx.ui.audio.Sound;

class RobustnessTest extends WindowTest {
    private static final int PRESSES = Integer.getInteger("presses", 3000);
    private static final int KEYS_FOR_EACH_CLICK = 4;
    private static final int BETWEEN_FRAMES = 10;

    /** Those that lead somewhere come more often. */
    private static final List<KeyCode> KEYS =
            Stream.of("""
            UP UP UP DOWN DOWN DOWN DOWN DOWN LEFT LEFT RIGHT RIGHT RIGHT ENTER ENTER ENTER ENTER ESCAPE ESCAPE
            SPACE SPACE TAB W A S D P R T M N V C H L B U F G E X Y I HOME END PAGE_UP PAGE_DOWN DELETE PLUS MINUS
            """.split("\\s+")).map(KeyCode::valueOf).toList();

    private boolean speakerBroken;

    @Override
    void hear(Sound sound, double itsLoudness) {
        if (speakerBroken && sound.equals(Sound.eating(1))) {
            throw new IllegalStateException("no such note");
        }
    }

    /** Every screen gets a turn. The system property {@code presses} makes the run longer. */
    @Test
    void randomKeysAndClicksRaiseNoErrorAndThereIsAlwaysAWayHome() {
        open(Router::home);
        var random = new Random(7);
        List<Consumer<Router>> screens = screens();
        for (Consumer<Router> screen : screens) {
            robot.interact(router::home).interact(() -> screen.accept(router));
            settle();
            for (int i = 0; i * BETWEEN_FRAMES * screens.size() < PRESSES; i++) {
                onFx(() -> {
                    for (int press = 0; press < BETWEEN_FRAMES; press++) {
                        if (random.nextInt(KEYS_FOR_EACH_CLICK + 1) == 0) {
                            click(random);
                        } else {
                            send(
                                    isPassedOver(stage.getScene().getFocusOwner())
                                            ? KeyCode.UP
                                            : KEYS.get(random.nextInt(KEYS.size())));
                        }
                    }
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
        open(it -> it.show(new ScoredPlay(session, profile.runs())));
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
        Replay won = Wanderer.winning(Mazes.FIRST_STEPS.setup()).replay();
        return List.of(
                it -> it.play(small),
                it -> startMatch(it, Lineup.of(small.withMatch(MatchSetup.against(List.of(Rival.FRIEND, Rival.HARD))))),
                it -> it.play(Arena.USUAL.setup()),
                it -> startMatch(
                        it,
                        Lineup.of(small.withMatch(MatchSetup.against(List.of(Rival.EASY, Rival.EASY))))
                                .withKind(MatchKind.CUP)),
                Router::newGame,
                Router::campaign,
                Router::puzzles,
                Router::daily,
                it -> it.expedition(Expeditions.departure(1)),
                it -> it.play(Puzzle.ALL.get(24).setup()),
                Router::scores,
                Router::recentGames,
                it -> it.statistics(List.of(small.category())),
                Router::collection,
                it -> it.play(small.withSize(new Size(90, 90)).withTwists(Set.copyOf(Twists.ALL.subList(0, 5)))),
                it -> it.watch(List.of(won)),
                it -> it.autopilot(small),
                it -> it.play(Mazes.MOLE_KING.setup()),
                it -> it.celebrate(Celebration.CAMPAIGN, () -> {}),
                it -> it.edit(profile.levels().open(LevelDraft.blank(small.size())), file -> {}),
                it -> it.life(Optional.empty(), Optional.empty()),
                Router::library,
                Router::versus,
                Router::home,
                Router::settings);
    }

    /** Quit would end the run, and an open game would listen on the network, so both are passed over. */
    private static boolean isPassedOver(Node node) {
        return node != null
                && (List.of("quit", "open").contains(String.valueOf(node.getId())) || isPassedOver(node.getParent()));
    }

    private void click(Random random) {
        var point = new Point2D(
                random.nextDouble() * stage.getScene().getWidth(),
                random.nextDouble() * stage.getScene().getHeight());
        MouseButton button = random.nextInt(5) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
        nodeAt(stage.getScene().getRoot(), point)
                .filter(node -> !isPassedOver(node))
                .ifPresent(node -> Stream.of(
                                MouseEvent.MOUSE_MOVED,
                                MouseEvent.MOUSE_PRESSED,
                                MouseEvent.MOUSE_RELEASED,
                                MouseEvent.MOUSE_CLICKED)
                        .takeWhile(type -> node.getScene() != null)
                        .forEach(type -> Event.fireEvent(
                                node,
                                new MouseEvent(
                                        type,
                                        point.getX(),
                                        point.getY(),
                                        0,
                                        0,
                                        button,
                                        1,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        false,
                                        true,
                                        null))));
    }

    private static Optional<Node> nodeAt(Node node, Point2D point) {
        if (!node.isVisible() || node.isDisabled() || node.isMouseTransparent()) {
            return Optional.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return children.stream()
                .flatMap(child -> nodeAt(child, point).stream())
                .reduce((lower, upper) -> upper)
                .or(() -> Optional.of(node).filter(it -> it.contains(it.sceneToLocal(point))));
    }

    /** By Esc, or else by the last entry of the menu that Esc has opened. */
    private void goHome() {
        robot.interact(() -> profile.settings().change(old -> old.withKeys(KeyMap.DEFAULT)));
        for (int tries = 0; tries < 12 && !isHome(); tries++) {
            pass(2000);
            press(KeyCode.ESCAPE);
            if (!isHome() && (isShown("pause.leave") || isShown("editor.unsaved.discard"))) {
                press(KeyCode.UP, KeyCode.ENTER);
            }
        }
        assertThat(isHome()).as(shown().toString()).isTrue();
    }

    private boolean isHome() {
        return robot.from(stage.getScene().getRoot()).lookup("#quit").tryQuery().isPresent();
    }

    /** The keys may have changed the language. */
    private boolean isShown(String key) {
        return Stream.of(Language.values())
                .map(language -> Words.of(Optional.of(language), system).get(key))
                .anyMatch(shown()::contains);
    }
}
