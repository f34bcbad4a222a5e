package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.WinRound;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistSpec;

class CratesTest {
    private static final Setup RANDOM = Setup.of(Mode.CLASSIC).withTwists(Set.of(Crates.TYPE));

    @Test
    void aCrateIsPushedOntoItsTargetAndBecomesAnAppleThere() {
        Game game = board("""
        >@O.X.
        ......
        """);

        assertThat(play(game, ".")).looksLike("""
        .>@ox.
        ......
        """);
        assertThat(play(game, ".")).looksLike("""
        ..>@*.
        ......
        """);
        Assertions.assertThat(game.ground()).isEmpty();
        Assertions.assertThat(play(game, ".").player().score()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {">@o#/...x", ">@o/..x", ">@oo./....x", ">@o*/...x", "; edges: wrap/>@o/..x"})
    void aCrateThatCannotMoveIsAWallAndALeavingTailHoldsItToo(String rows) {
        assertThat(play(board(rows.replace('/', '\n')), ".")).diedOf(Hazard.WALL);
    }

    @Test
    void aHeadCrossesATargetWhichStays() {
        assertThat(play(board(">@x..\n..o.."), "..")).looksLike("..>@.\n..o..\n");
        assertThat(play(board(">@x...\n..o..."), "...")).looksLike("..x>@.\n..o...\n");
    }

    @Test
    void cratesCountTowardsTheApplesAndAfterTheMarkedOnesComePlainApples() {
        Game two = board("; apples: 2\n>@ox....\n" + "........\n".repeat(7));
        Assertions.assertThat(two.apples()).hasSize(1);

        play(two, "..");

        Assertions.assertThat(two.items()).hasSize(2).allMatch(item -> item.is(ItemType.APPLE));
    }

    @Test
    void twoHeadsCannotPushTwoCratesOntoOneCell() {
        List<Item> crates = List.of(new Item(Crates.CRATE, new Cell(2, 0)), new Item(Crates.CRATE, new Cell(4, 0)));
        List<Start> starts = List.of(
                Start.straight(new Cell(1, 0), Direction.RIGHT, 2), Start.straight(new Cell(5, 0), Direction.LEFT, 2));
        var game = new Game(
                new Rules(
                        Board.open(new Size(7, 1), Edges.SOLID),
                        starts,
                        crates,
                        100,
                        new Rules.Apples(0, List.of(), 1, Rules.Refill.AT_ONCE),
                        new WinRound(),
                        List.of(TwistSpec.of(Crates.TYPE))),
                1);

        assertThat(play(game, ".")).is(Status.DRAWN).looksLike(">@o.o@<\n");
    }

    @Property(seed = "1")
    void aRandomPairLiesClearOfTheEdgesAndTheCrateClearOfTheHead(@ForAll long seed) {
        var game = new Game(RANDOM.withApples(3).rules(), seed);

        Assertions.assertThat(game.items())
                .hasSize(3)
                .allMatch(crate -> crate.is(Crates.CRATE)
                        && crate.cell().distanceTo(game.player().head()) > 3);
        Assertions.assertThat(Stream.concat(game.items().stream(), game.ground().stream())
                        .map(Item::cell))
                .hasSize(6)
                .doesNotHaveDuplicates()
                .allMatch(cell -> cell.x() > 0 && cell.x() < 16 && cell.y() > 0 && cell.y() < 14);
    }

    @Test
    void aRandomCrateBreaksNextToAnEdgeAndANewPairIsLaid() {
        Game game = LongStream.range(0, 999)
                .mapToObj(seed -> new Game(RANDOM.rules(), seed))
                .filter(it -> it.items().get(0).cell().y() == 7
                        && it.items().get(0).cell().x() > 4
                        && it.ground().get(0).cell().y() != 7)
                .findFirst()
                .orElseThrow();
        List<Item> targets = game.ground();
        play(game, ".".repeat(10));

        Assertions.assertThat(game.step()).contains(new GameEvent.TwistEvent(Crates.BROKE, new Cell(16, 7)));
        Assertions.assertThat(game.items())
                .singleElement()
                .matches(crate -> crate.is(Crates.CRATE) && crate.cell().x() < 16);
        Assertions.assertThat(game.ground()).hasSize(1).isNotEqualTo(targets);
    }

    @Test
    void withNoRoomForAPairAPlainAppleIsLaid() {
        Assertions.assertThat(board(Crates.TYPE, ">@........\n..........").apples())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"'', false", "., false", ".., true"})
    void aLevelCanNoLongerBeWonOnceItsLastCrateCannotReachATarget(String keys, boolean unwinnable) {
        Game game = board("""
        .....
        >@o..
        ..x..
        .....
        """);

        Assertions.assertThat(play(game, keys).isUnwinnable()).isEqualTo(unwinnable);
    }

    @Test
    void aPeacefulSnakeWaitsAtACrateThatCannotMove() {
        assertThat(play(board(Peaceful.TYPE, ">@o#\n...x"), ".."))
                .is(Status.PLAYING)
                .looksLike(">@o#\n...x\n");
    }
}
