package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.perk.PerkBoards.cells;
import static snakefx.content.perk.PerkBoards.circle;
import static snakefx.content.perk.PerkBoards.circleUntil;
import static snakefx.content.perk.PerkBoards.dazed;
import static snakefx.content.perk.PerkBoards.fired;
import static snakefx.content.perk.PerkBoards.walkTo;
import static snakefx.content.perk.PerkBoards.with;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.AsciiGame.signs;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Status;

class TrickPerksTest {

    private static final String ROOM = ">@" + "\n....................".repeat(12);

    @Test
    void aBorderlessSnakeComesBackAtTheOppositeEdge() {
        Game game = play(with("borderless", "..>@.\n....."), "...");

        assertThat(game.player().head()).isEqualTo(new Cell(1, 0));
        assertThat(fired(game, "borderless")).isEqualTo(1);
    }

    @Test
    void aHeadThatEntersAWormholeComesOutOfTheOther() {
        Game game = with("wormhole", ROOM);
        List<Cell> holes = pieces(game, "wormhole");

        walkTo(game, holes.get(0));

        assertThat(holes).hasSize(2);
        assertThat(game.player().head()).isEqualTo(holes.get(1));
        assertThat(game.player().heading()).isEqualTo(Direction.DOWN);
        assertThat(fired(game, "wormhole")).isEqualTo(1);
    }

    @Test
    void aWormholeIsFloorWhileTheBodyLiesOnTheOther() {
        Game game = with("wormhole", """
                >>>>>>>>@....#...
                ##########.......
                ##########...#...
                """);
        assertThat(pieces(game, "wormhole")).containsExactly(new Cell(11, 1), new Cell(15, 1));

        play(game, "...D.");
        assertThat(game.player().head()).isEqualTo(new Cell(15, 1));
        play(game, "L....");

        assertThat(fired(game, "wormhole")).isEqualTo(1);
        assertThat(game.player().head()).isEqualTo(new Cell(11, 1));
    }

    @Test
    void aSappersMineCatchesWithinTwoCellsOfAnAppleAndIsThenGone() {
        Game game = play(with("sapper", ">@*.ss\n."), ".");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(5, 0));
        assertThat(cells(game)).isEqualTo(2 + 2);
        assertThat(signs(game, "sapper-mine")).isEmpty();
    }

    @Test
    void aSappersMineWaitsForACreatureAndNeverHurtsTheSnake() {
        Game game = play(with("sapper", ">@*.........s\n."), ".");

        circle(game, 8);
        assertThat(signs(game, "sapper-mine")).containsExactly(new Cell(2, 0));
        circleUntil(game, it -> it.catchesInAll() == 1);

        assertThat(signs(game, "sapper-mine")).isEmpty();
        assertThat(game.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void aHatchlingFetchesAnAppleWithTwoMovesInThreeSteps() {
        Game game = with("hatchling", ">@.........\n\n\n\n*");

        assertThat(play(game, "....").apples()).containsExactly(new Cell(0, 4));
        assertThat(play(game, ".").apples()).isEmpty();
        assertThat(cells(game)).isEqualTo(3);
        assertThat(signs(play(game, "..."), "hatchling-head")).containsExactly(new Cell(0, 4));
    }

    @Test
    void aHatchlingFetchesScales() {
        Game game = play(with("hatchling", "; twists: shed\n>>>>>>>@#\n.........\n........."), ".".repeat(10));

        assertThat(fired(game, "hatchling")).isEqualTo(2);
        assertThat(cells(game)).isEqualTo(8 - 4 + 2);
    }

    @Test
    void aGliderFliesToTheNearestCreatureCatchesItAndLeavesAtTheEdge() {
        Game game = play(with("life-glider", """
                >@*.......
                ..........
                ..........
                .....#....
                ....#s#...
                .....#....
                """), ".");
        assertThat(signs(game, "glider-cell")).contains(new Cell(1, 1), new Cell(2, 1), new Cell(3, 1));

        circle(game, 12);

        assertThat(game.catches()).isEqualTo(Map.of("scorpion", 1));
        assertThat(cells(game)).isEqualTo(2 + 2);
        assertThat(signs(game, "glider-cell")).isEmpty();
    }

    @Test
    void baitDazesACreatureNearAnAppleAndDrawsItNearer() {
        Game game = play(with("bait", ">@" + ".".repeat(30) + "\n..*.s" + ".".repeat(25) + "s"), ".");

        assertThat(dazed(game)).containsExactly(new Cell(3, 1));
        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(3, 1), new Cell(30, 1));
        assertThat(game.apples()).containsExactly(new Cell(2, 1));
    }
}
