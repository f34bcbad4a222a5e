package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.scene.Parent;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.content.Celebration;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelDraft;
import snakefx.engine.grid.Size;
import snakefx.player.Awards;
import snakefx.player.Judge;
import snakefx.player.Language;
import snakefx.player.Lineup;
import snakefx.player.Option;
import snakefx.player.ScoreBook;
import snakefx.replay.Recording;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.Expeditions;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.ui.app.Router;

class LanguageScreensTest extends WindowTest {
    private final Set<String> cutOff = new TreeSet<>();

    @Test
    void theSettingsChangeTheLanguageAtOnceAndRememberIt() throws StorageException {
        system = Locale.FRANCE;
        open(Router::home);
        activate("#settings");
        robot.interact(node("#language")::requestFocus);
        assertThat(shown()).contains("Réglages", "Du système");

        press(KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(shown()).contains("Optionen", "Deutsch");
        press(KeyCode.ESCAPE);

        assertThat(shown()).contains("Spielen", "Beenden");
        assertThat(storedSettings().language()).contains(Language.GERMAN);
    }

    /** Each screen is walked through with some keys, so that its dialogs and the notes on its entries are seen too. */
    @ParameterizedTest
    @EnumSource(Language.class)
    void noLabelIsCutOffInTheSmallestWindow(Language language) throws StorageException {
        storePlayer(language);
        open(Router::home);
        Setup classic = Setup.of(Mode.CLASSIC);
        Setup match = classic.withMatch(MatchSetup.against(List.of(Rival.FRIEND, Rival.MEDIUM, Rival.HARD)));

        walk(Router::home, "");
        walk(Router::newGame, "RIGHT*4 DOWN*4 RIGHT*25");
        walk(Router::scores, "TAB*4 DELETE");
        walk(Router::settings, "DOWN*2 RIGHT*10 UP*3 DOWN*17");
        walk(Router::credits, "");
        Mazes.withFeatures().forEach(maze -> walk(it -> it.campaign(Optional.of(maze)), ""));
        walk(Router::campaign, "RIGHT*3 UP*5 TAB RIGHT*4 TAB RIGHT*4 TAB UP*4 TAB RIGHT*4");
        Stream.of(Celebration.values()).forEach(occasion -> walk(it -> it.celebrate(occasion, () -> {}), ""));
        walk(it -> it.play(Mazes.byId("the-long-night").setup()), "ENTER*15 RIGHT SPACE RIGHT*4");
        Mazes.withFeatures().stream()
                .filter(maze -> maze.level().goalId().equals("boss"))
                .forEach(boss -> walk(it -> it.play(boss.setup()), "ENTER"));
        walk(Router::puzzles, "RIGHT*29");
        walk(Router::expedition, "DOWN RIGHT ENTER RIGHT ENTER");
        walk(it -> it.expedition(Expeditions.departure(1)), "R ENTER");
        walk(Router::daily, "");
        walk(Router::collection, "RIGHT*16 DOWN*2 RIGHT*27 TAB RIGHT*11");
        walk(Router::library, "");
        walk(Router::recentGames, "");
        walk(it -> it.statistics(List.of(Runs.CLASSIC)), "");
        walk(Router::versus, "W UP B TAB*8 ENTER ESCAPE TAB*4 ENTER");
        walk(it -> startMatch(it, Lineup.of(match)), "SPACE");
        walk(it -> it.play(classic), "RIGHT SPACE");
        walk(it -> it.play(Mazes.THE_TORTOISE.setup()), "");
        walk(it -> it.play(Mazes.THE_COIL.setup()), "ENTER ENTER RIGHT SPACE");
        walk(it -> it.play(Puzzle.ALL.get(29).setup()), "");
        walk(it -> it.result(new Run(classic), Runs.run("r1", 1)), "ESCAPE");
        walk(it -> it.result(new Run(Mazes.PICNIC.setup()), Runs.run("r1", 1)), "");
        walk(it -> it.watch(List.of(new Recording(classic, 1).replay())), "");
        walk(it -> it.autopilot(classic), "");
        walk(
                it -> it.edit(profile.levels().open(LevelDraft.of(Mazes.PICNIC.level())), file -> {}),
                "B*21 X*4 TAB RIGHT DOWN RIGHT*5 UP RIGHT*2");
        walk(Router::life, "H ESCAPE P RIGHT*29 ENTER ESCAPE U ESCAPE G ESCAPE S");

        assertThat(cutOff).isEmpty();
    }

    private void storePlayer(Language language) throws StorageException {
        var data = new DataFolder(folder);
        var book = ScoreBook.of(
                IntStream.rangeClosed(1, 12).mapToObj(i -> Runs.run("r" + i, i)).toList());
        Awards earned = Judge.scores(book);
        data.scores().update(old -> book);
        data.awards().update(old -> earned.announced(earned.unannounced()));
        data.settings()
                .update(old -> old.withWindow(new Size(640, 480))
                        .withLanguage(Optional.of(language))
                        .with(Option.REDUCED_MOTION, true));
    }

    /** A word such as {@code DOWN*3} stands for a key that is pressed three times. */
    private void walk(Consumer<Router> screen, String keys) {
        run(() -> screen.accept(router));
        settle();
        pass(3000);
        run(this::noteCutLabels);
        for (String word : keys.isEmpty() ? new String[0] : keys.split(" ")) {
            String[] parts = (word + "*1").split("\\*");
            run(() -> IntStream.range(0, Integer.parseInt(parts[1])).forEach(any -> {
                send(KeyCode.valueOf(parts[0]));
                noteCutLabels();
            }));
            settle();
            run(this::noteCutLabels);
        }
    }

    /** The robot would sleep after each action. */
    private static void run(Runnable action) {
        onFx(Executors.callable(action));
    }

    private void noteCutLabels() {
        // A layout may change a style, as that of a crowded hint bar does, so a label gets a second chance.
        if (!cutLabels().isEmpty()) {
            cutOff.addAll(cutLabels());
        }
    }

    private List<String> cutLabels() {
        Parent root = stage.getScene().getRoot();
        root.applyCss();
        root.layout();
        return labels(root)
                .filter(label -> label.getContentDisplay() != ContentDisplay.GRAPHIC_ONLY)
                .filter(LanguageScreensTest::isCut)
                .map(Labeled::getText)
                .toList();
    }

    private static boolean isCut(Labeled label) {
        return label.getChildrenUnmodifiable().stream()
                .anyMatch(child -> child instanceof Text drawn
                        && !drawn.getText().isEmpty()
                        && (!drawn.getText().equals(label.getText())
                                || !new BoundingBox(0, 0, 640, 480)
                                        .contains(drawn.localToScene(drawn.getLayoutBounds()))));
    }
}
