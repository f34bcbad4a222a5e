package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.perk.PerkBoards.cells;
import static snakefx.content.perk.PerkBoards.circle;
import static snakefx.content.perk.PerkBoards.circleUntil;
import static snakefx.content.perk.PerkBoards.dazed;
import static snakefx.content.perk.PerkBoards.fired;
import static snakefx.content.perk.PerkBoards.with;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import snakefx.content.twist.Shed;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;

class ScalePerksTest {

    /** The snake crashes in the first step, and sheds the four cells of its left column. */
    private static final String CRASH = """
                ; twists: shed
                ...>>>@#
                ...^....
                ...^....
                ...^....
                ...^....
                ........
                """;

    @Test
    void aHardHatTakesTheFirstCrashOnly() {
        Game game = play(with("hard-hat", ">@#\n..."), ".");
        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(game.player().head()).isEqualTo(new Cell(1, 0));

        assertThat(play(game, ".").player().killedBy()).contains(Hazard.WALL);
    }

    @Test
    void aHardHatBreaksBeforeTheSnakeSheds() {
        Game game = with("hard-hat", CRASH);

        assertThat(cells(play(game, "."))).isEqualTo(8);
        assertThat(cells(play(game, "."))).isEqualTo(4);
    }

    @Test
    void spinesDazeACreatureBesideTheBodyButNotBesideTheHeadOrFartherAway() {
        Game game = play(with("spines", """
                ..s..s.
                >>>>@..
                .......
                ..s....
                """), ".");

        assertThat(dazed(game)).containsExactly(new Cell(2, 0));
    }

    @Test
    void spinesDoNotReachAcrossASolidEdge() {
        Game game = play(with("spines", """
                ....s
                v....
                v....
                @....
                .....
                """), "R.");

        assertThat(dazed(game)).isEmpty();
    }

    @Test
    void anOldSkinLiesWhereTheSnakeHasShedForThirtySteps() {
        Game game = play(with("old-skin", CRASH), ".");
        assertThat(pieces(game, "old-skin"))
                .containsExactly(new Cell(3, 1), new Cell(3, 2), new Cell(3, 3), new Cell(3, 4));

        circleUntil(game, it -> pieces(it, "old-skin").isEmpty());

        assertThat(game.steps()).isEqualTo(1 + 30);
    }

    @Test
    void anOldSkinTurnsACreatureAway() {
        Game game = play(with("old-skin", CRASH.replace("...^....\n........", "..h^....\n........")), ".");

        circle(game, 4);

        assertThat(pieces(game, "hedgehog")).containsExactly(new Cell(2, 5));
    }

    @Test
    void anOldSkinStopsASnowball() {
        Game game = play(with("old-skin", """
                ; twists: shed
                ...>>>>>@#
                ...^......
                n..^......
                ...^......
                ...^......
                ..........
                """), ".");

        circleUntil(game, it -> !pieces(it, "snowball").isEmpty());
        var rolled = new ArrayList<Cell>();
        for (int i = 0; i < 5; i++) {
            rolled.addAll(pieces(game, "snowball"));
            circle(game, 1);
        }

        assertThat(rolled).containsExactly(new Cell(1, 2), new Cell(2, 2));
    }

    @Test
    void homingScalesComeBackOneAtATimeWithTheFirstInTheEighthStep() {
        Game game = play(with("homing-scales", CRASH), ".");

        circleUntil(game, it -> cells(it) == 5);
        assertThat(game.steps()).isEqualTo(8);
        assertThat(game.items()).filteredOn(Shed::isScale).hasSize(1);
    }

    @Test
    void holesLetTheHeadCrossTheBodyOnEveryOtherCell() {
        Game crossed = play(with("holes", """
                ......
                >>>v..
                ..@<..
                """), "U..");
        Game crashed = play(with("holes", """
                ......
                >>>>v.
                ...@<.
                """), "U.");

        assertThat(crossed.player().head()).isEqualTo(new Cell(2, 0));
        assertThat(fired(crossed, "holes")).isEqualTo(1);
        assertThat(crashed.status()).isEqualTo(Status.DEAD);
    }

    @Test
    void aClubCatchesTheCreatureBesideTheTailAndNotTheOneBesideTheHead() {
        Game game = play(with("club", """
                >>>>>>>>>>>>@..
                .s...........s.
                """), ".");

        assertThat(pieces(game, "scorpion")).containsExactly(new Cell(13, 1));
        assertThat(cells(game)).isEqualTo(13 + 1);
    }

    @Test
    void aClubRestsWhileTheTailStandsStill() {
        Game game = play(with("club", ">>@*.\ns...."), ".");

        assertThat(game.catches()).isEmpty();
    }
}
