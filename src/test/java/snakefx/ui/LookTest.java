package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snakefx.testing.Runs.run;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.effect.DropShadow;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelDraft;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.player.Awards;
import snakefx.player.Judge;
import snakefx.player.Lineup;
import snakefx.player.Option;
import snakefx.player.ScoreBook;
import snakefx.replay.Recording;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.AllTwists;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.ui.app.Router;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.paint.BoardLook;

class LookTest extends WindowTest {
    @Test
    void resizingInPlayKeepsTheBoardSquareAndCentredAndTheGameAsItWas() {
        play(Setup.of(Mode.CLASSIC).withSize(new Size(12, 12)));
        press(KeyCode.RIGHT);
        double before = drawnBoard().getWidth();

        robot.interact(() -> {
            stage.setWidth(1500);
            stage.setHeight(500);
        });
        settle();

        Bounds board = drawnBoard();
        assertThat(board.getWidth()).isLessThan(before).isCloseTo(board.getHeight(), within(5.0));
        assertThat(board.getCenterX()).isCloseTo(750, within(1.0));
        assertThat(text("#time")).isEqualTo("0:00.1");
    }

    /** Only tiles whose sprites changed are painted, so one that paints past its reach would leave a trail. */
    @ParameterizedTest
    @EnumSource(Theme.class)
    void aBoardPaintedFrameByFrameEqualsOnePaintedAtOnce(Theme theme) throws StorageException {
        new DataFolder(folder).settings().update(it -> it.withTheme(Optional.of(theme)));
        play(AsciiGame.setup("; edges: wrap\n" + "........*.\n>>>>>>>@*.\n" + "....#.....\n".repeat(6)));
        press(KeyCode.RIGHT, KeyCode.UP, KeyCode.RIGHT);
        steps(14, 47);
        BoardView board = node("#board");
        List<Integer> stepwise = pixels(board);

        robot.interact(() -> setTheme(board, theme == Theme.NIGHT ? Theme.MEADOW : Theme.NIGHT));
        assertThat(pixels(board).equals(stepwise)).as("another theme").isFalse();
        robot.interact(() -> setTheme(board, theme));

        assertThat(pixels(board).equals(stepwise)).as("painted afresh").isTrue();
    }

    @Test
    void soDoesABoardWithAllThatTwistsPutOnIt() {
        Set<TwistType> twists = Twists.ALL.stream()
                .filter(twist -> !Set.of("twin", "portal").contains(twist.id()))
                .collect(Collectors.toSet());
        play(AsciiGame.setup(">>@*****......\n" + "..............\n".repeat(9))
                .withTwists(AllTwists.playable(twists, 1)));
        press(KeyCode.RIGHT);
        steps(14, 77);
        BoardView board = node("#board");
        int stepwise = picture("#board");

        robot.interact(() -> setTheme(board, Theme.NIGHT));
        assertThat(picture("#board")).isNotEqualTo(stepwise);
        robot.interact(() -> setTheme(board, Theme.MEADOW));

        assertThat(picture("#board")).isEqualTo(stepwise);
    }

    @Test
    void theBoardHasTheColoursOfItsStyleSheet() {
        play(Setup.of(Mode.CLASSIC));

        Set<Integer> colours = new HashSet<>(pixels(node("#board")));

        assertThat(colours).contains(0xff558a34, 0xffabd652, 0xffa1d04a, 0xff4375ea);
    }

    @ParameterizedTest
    @CsvSource({"640, 480", "1920, 1040"})
    void everyScreenFitsTheWindowWithWholeAndReadableText(int width, int height) throws StorageException {
        var book = ScoreBook.of(
                IntStream.rangeClosed(1, 12).mapToObj(i -> run("r" + i, i)).toList());
        new DataFolder(folder).scores().update(old -> book);
        // The news of what those runs earned would cover the hints.
        Awards earned = Judge.scores(book);
        new DataFolder(folder).awards().update(old -> earned.announced(earned.unannounced()));
        // A screen that is still fading in would have less contrast.
        new DataFolder(folder)
                .settings()
                .update(it -> it.withWindow(new Size(width, height)).with(Option.REDUCED_MOTION, true));
        Setup classic = Setup.of(Mode.CLASSIC);
        List<Consumer<Router>> screens = List.of(
                Router::home,
                Router::newGame,
                Router::scores,
                Router::settings,
                Router::credits,
                Router::campaign,
                Router::puzzles,
                Router::daily,
                router -> router.play(Puzzle.ALL.get(29).setup()),
                router -> router.play(Mazes.THE_TORTOISE.setup()),
                router -> router.autopilot(classic),
                router -> router.edit(profile.levels().open(LevelDraft.of(Mazes.PICNIC.level())), file -> {}),
                router -> startMatch(
                        router,
                        Lineup.of(classic.withMatch(
                                MatchSetup.against(List.of(Rival.FRIEND, Rival.MEDIUM, Rival.MEDIUM))))),
                router -> router.result(new Run(Mazes.PICNIC.setup()), run("r1", 1)),
                router -> router.statistics(List.of(Runs.CLASSIC)),
                Router::collection,
                Router::versus,
                Router::recentGames,
                router -> router.play(Mazes.THE_COIL.setup()),
                router -> router.watch(List.of(new Recording(classic, 1).replay())),
                router -> router.life(Optional.empty(), Optional.empty()),
                router -> router.play(classic),
                router -> router.result(new Run(classic), run("r1", 1)));

        for (Consumer<Router> screen : screens) {
            open(screen);
            robot.interact(() -> {
                Image picture = stage.getScene().snapshot(null);
                labels(stage.getScene().getRoot())
                        .filter(label -> label.getContentDisplay() != ContentDisplay.GRAPHIC_ONLY)
                        .filter(label ->
                                label.getText() != null && !label.getText().isEmpty())
                        .forEach(label -> assertReadable(label, picture));
            });
            close();
        }
    }

    private static void assertReadable(Labeled label, Image picture) {
        Text drawn = (Text) label.lookup(".text");
        Bounds place = drawn.localToScene(drawn.getLayoutBounds());
        assertThat(drawn.getText()).isEqualTo(label.getText());
        assertThat(place.getMinX()).as(label.getText()).isBetween(1.0, picture.getWidth() - place.getWidth());
        assertThat(place.getMinY()).as(label.getText()).isBetween(0.0, picture.getHeight() - place.getHeight());

        Color behind = drawn.getEffect() instanceof DropShadow outline
                ? outline.getColor()
                : picture.getPixelReader().getColor((int) place.getMinX() - 1, (int) place.getCenterY());
        double ratio = (luminance((Color) drawn.getFill()) + 0.05) / (luminance(behind) + 0.05);
        assertThat(Math.max(ratio, 1 / ratio)).as(label.getText()).isGreaterThanOrEqualTo(4.5);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }

    private Bounds drawnBoard() {
        return onFx(() -> {
            Node tiles =
                    this.<BoardView>node("#board").getChildrenUnmodifiable().get(0);
            return tiles.localToScene(tiles.getLayoutBounds());
        });
    }

    private static void setTheme(BoardView board, Theme theme) {
        board.lookProperty().unbind();
        board.lookProperty().set(new BoardLook(theme, Skin.FREE, false, true));
    }
}
