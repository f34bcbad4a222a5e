package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Status;
import snakefx.testing.AsciiGame;

/** The twists that put items on the board. Spare apples on a board keep random ones off it. */
class BoardTwistsTest {

    @Test
    void theFirstAndThirdApplesEachDropABlock() {
        Game game = board(Wall.TYPE, ">@****.....*\n" + "............\n".repeat(6));

        List<Integer> blocks = Stream.generate(
                        () -> cells(play(game, "."), Wall.BLOCK).size())
                .limit(4)
                .toList();

        Assertions.assertThat(blocks).containsExactly(1, 1, 2, 2);
    }

    /** Any other cell is near the head, or would leave one beside it with a single way out, or is a doorway. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aBlockFallsOnlyWhereItMakesNoDeadEnd(long seed) {
        var game = new Game(AsciiGame.setup("""
                ; twists: wall
                >@*.#***
                ........
                *...#***
                """).rules(), seed);
        play(game, ".");

        assertThat(game).looksLike("""
                >>@.#***
                ......X.
                *...#***
                """);
    }

    @Test
    void withNoFittingCellNoBlockDrops() {
        Game game = board(Wall.TYPE, """
                >@*......*
                .########.
                ..........
                """);

        Assertions.assertThat(cells(play(game, "."), Wall.BLOCK)).isEmpty();
    }

    @Test
    void blocksNeverTouchAndLowerTheLengthThatWins() {
        Game game = board(Wall.TYPE, ">@" + "*".repeat(38) + "\n" + ".\n".repeat(4));

        List<Cell> blocks = cells(play(game, ".".repeat(37)), Wall.BLOCK);

        Assertions.assertThat(blocks)
                .hasSize(19)
                .allMatch(one -> blocks.stream()
                        .noneMatch(other -> !one.equals(other)
                                && Math.abs(one.x() - other.x()) < 2
                                && Math.abs(one.y() - other.y()) < 2));
        Assertions.assertThat(game.room()).isEqualTo(200 - 19);
    }

    @Test
    void aWingedAppleMovesEverySecondStepAndBounces() {
        Game game = board(Winged.TYPE, """
                *....#######
                .....#######
                .###########
                .>@.........
                """);

        List<Cell> result =
                Stream.generate(() -> play(game, ".").apples().get(0)).limit(6).toList();

        Assertions.assertThat(result)
                .containsExactly(
                        new Cell(0, 0), new Cell(1, 1), new Cell(1, 1), new Cell(2, 0), new Cell(2, 0), new Cell(3, 1));
    }

    @Test
    void statueTurnsTheBodyToStoneAsItLeaves() {
        Game game = board(Statue.TYPE, """
                >@*....
                ......*
                """);

        assertThat(play(game, "...")).looksLike("""
                OO>>@..
                ......*
                """);
        Assertions.assertThat(cells(game, Statue.MORTAR)).containsExactly(new Cell(2, 0));
    }

    @Test
    void theTailCannotBeFollowedIntoAMarkedCell() {
        String ring = """
                >v.
                *@*
                """;

        assertThat(play(board(ring), "L.U.")).is(Status.PLAYING);
        assertThat(play(board(Statue.TYPE, ring), "L.U.")).diedOf(Statue.HIT_A_STONE);
    }

    @Test
    void aStoneCracksAndCrumblesSixtyStepsAfterItSet() {
        Game game = play(board(Statue.TYPE, ">@*" + ".".repeat(70) + "\n*"), "..");
        var first = new Cell(0, 0);

        Assertions.assertThat(game.has(Statue.STONE, first)).isTrue();
        Assertions.assertThat(play(game, ".".repeat(59)).has(Statue.CRACKED_STONE, first))
                .isTrue();
        Assertions.assertThat(play(game, ".").itemAt(first)).isEmpty();
    }

    @Test
    void theLampWidensWithAnAppleAndShrinksWithTime() {
        Game game = board(Light.TYPE, ">@.*" + ".".repeat(70) + "\n*");

        List<Integer> radii = Stream.of("", ".", ".", ".".repeat(60))
                .map(keys -> play(game, keys).overlays().get(0).number())
                .toList();

        Assertions.assertThat(radii).containsExactly(450, 440, 540, 250);
        Assertions.assertThat(game.overlays())
                .extracting(Overlay::cell)
                .containsExactly(game.player().head(), new Cell(0, 1));
        Assertions.assertThat(play(game, "U.").overlays()).isEmpty();
    }

    @Test
    void theFifthAppleBringsACreatureWorthItsCount() {
        Game game = board(Bonus.TYPE, """
                >@*****...*
                ###########
                """);

        assertThat(play(game, ".....")).looksLike("""
                >>>>>>@..$*
                ###########
                """);
        play(game, "...");

        Assertions.assertThat(game.player().score()).isEqualTo(5 + 18);
        Assertions.assertThat(game.player().length()).isEqualTo(7);
    }

    @Test
    void aCreatureLeavesAfterTwentySteps() {
        Game game = play(board(Bonus.TYPE, ">@*****" + ".".repeat(30) + "\n" + ".\n".repeat(8) + "*"), ".....");

        Assertions.assertThat(play(game, ".".repeat(19)).overlays())
                .extracting(Overlay::number)
                .contains(1);
        Assertions.assertThat(cells(play(game, "."), Bonus.CREATURE)).isEmpty();
    }

    @Test
    void aCreatureGivesItsCellUpWhenAnAppleHasNoOther() {
        Game game = board(Bonus.TYPE, """
                >@******.
                #########
                """);
        assertThat(play(game, ".....")).looksLike("""
                >>>>>>@*$
                #########
                """);

        assertThat(play(game, ".")).looksLike("""
                >>>>>>>@*
                #########
                """);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void bramblesFollowLifeAreAnnouncedAndFade(long seed) {
        String field = "; twists: living\n>@*" + ".".repeat(130) + "\n*" + "#".repeat(132) + "\n" + ".\n".repeat(60);
        Game game = play(new Game(AsciiGame.setup(field).rules(), seed), ".");
        List<Cell> first = cells(game, Living.BRAMBLE);
        List<Cell> sprouts = cells(game, Living.SPROUT);
        List<Cell> second = game.board()
                .size()
                .cells()
                .filter(cell -> neighbours(cell, first) == 3 || (neighbours(cell, first) == 2 && first.contains(cell)))
                .toList();

        Assertions.assertThat(first)
                .isNotEmpty()
                .allMatch(cell -> cell.distanceTo(game.player().head()) > 4);
        Assertions.assertThat(cells(play(game, "..."), Living.BRAMBLE)).isEqualTo(first);
        Assertions.assertThat(cells(play(game, "."), Living.BRAMBLE)).isEqualTo(second);
        Assertions.assertThat(second).filteredOn(cell -> !first.contains(cell)).isEqualTo(sprouts);
        Assertions.assertThat(cells(play(game, ".".repeat(115)), Living.WILTED_BRAMBLE))
                .isNotEmpty();
        Assertions.assertThat(play(game, ".").items()).extracting(Item::type).containsExactly(ItemType.APPLE);
    }

    private static long neighbours(Cell cell, List<Cell> alive) {
        return alive.stream()
                .filter(other -> Math.max(Math.abs(other.x() - cell.x()), Math.abs(other.y() - cell.y())) == 1)
                .count();
    }

    private static List<Cell> cells(GameView game, ItemType kind) {
        return game.items().stream()
                .filter(item -> item.type() == kind)
                .map(Item::cell)
                .toList();
    }
}
