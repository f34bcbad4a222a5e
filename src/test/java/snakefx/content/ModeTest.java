package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.HashSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Status;

class ModeTest {
    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 17x15, SOLID, 135, 4, 7, 3, 1",
        "MEADOW, 16x5, SOLID, 200, 3, 2, 2, 1",
        "WRAP, 20x12, WRAP, 135, 5, 6, 3, 1",
        "ORCHARD, 30x20, WRAP, 110, 5, 1, 5, 5"
    })
    void defaults(Mode mode, String size, Edges edges, int millis, int x, int y, int length, int apples) {
        var game = new Game(Setup.of(mode).rules(), 1);

        assertThat(game.board().size()).hasToString(size);
        assertThat(game.board().edges()).isEqualTo(edges);
        assertThat(game.stepMillis()).isEqualTo(millis);
        assertThat(game.player().head()).isEqualTo(new Cell(x, y));
        assertThat(game.player().length()).isEqualTo(length);
        assertThat(game.apples()).hasSize(apples);
    }

    @Test
    void startsFitTheSmallestBoard() {
        assertThat(smallest(Mode.CLASSIC, 1)).looksLike("......\n......\n>>@.*.\n......\n......\n");
        assertThat(smallest(Mode.MEADOW, 1)).looksLike("......\n......\n..>@.*\n......\n......\n");
    }

    @Test
    void eachSpeedHasItsStep() {
        assertThat(IntStream.rangeClosed(1, 9)
                        .map(speed ->
                                Setup.of(Mode.CLASSIC).withSpeed(speed).rules().stepMillis()))
                .containsExactly(260, 200, 180, 155, 135, 110, 89, 65, 45);
    }

    @Test
    void pocketStartsAnywhereWithThreeFreeCellsAhead() {
        var headings = new HashSet<Direction>();
        var lengths = new HashSet<Integer>();
        for (long seed = 0; seed < 200; seed++) {
            Game game = smallest(Mode.POCKET, seed);
            headings.add(game.player().heading());
            lengths.add(game.player().length());
            assertThat(play(game, "...")).is(Status.PLAYING);
        }
        assertThat(headings).hasSize(4);
        assertThat(lengths).containsExactlyInAnyOrder(2, 3);
    }

    @Test
    void aPocketAppleIsWorthTheSpeed() {
        Level level = LevelReader.parse(">@*.\n....", "");
        Game game = play(new Game(Setup.of(Mode.POCKET, level).withSpeed(7).rules(), 1), ".");

        assertThat(game.player().score()).isEqualTo(7);
        assertThat(game.player().length()).isEqualTo(3);
    }

    @Test
    void anOrangeComesBackWithAChanceOfOneInThirteen() {
        Level level = LevelReader.parse("; apples: 1\n>@*.\n....", "");

        long atOnce = IntStream.range(0, 2600)
                .mapToObj(seed -> play(new Game(Setup.of(Mode.ORCHARD, level).rules(), seed), "."))
                .filter(game -> !game.apples().isEmpty())
                .count();

        assertThat(atOnce).isBetween(160L, 240L);
    }

    /** A seed is a promise to scripts: this drawing may never change. */
    @Test
    void aSeedMeansTheSameGameForEver() {
        Game game = new Game(
                Setup.of(Mode.POCKET).withSize(new Size(8, 5)).withApples(3).rules(), 42);

        assertThat(game).looksLike("""
                *.......
                ..*.....
                ........
                >@......
                .......*
                """);
    }

    private static Game smallest(Mode mode, long seed) {
        return new Game(Setup.of(mode).withSize(new Size(6, 5)).rules(), seed);
    }
}
