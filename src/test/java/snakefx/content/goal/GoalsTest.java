package snakefx.content.goal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.content.MatchSetup;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.testing.AsciiGame;

class GoalsTest {
    @Test
    void anExitIsFloorUntilTheGoalIsMet() {
        Game game = board("; goal: 1\n; edges: wrap\n>@e*...\n......*");

        assertThat(play(game, "..")).is(Status.PLAYING).looksLike(".>>@...\n......*\n");
        assertThat(play(game, ".....")).is(Status.PLAYING);
        assertThat(play(game, ".")).is(Status.WON);
    }

    @Test
    void withNoGoalAnExitOpensOnceEveryAppleAndCrateIsEaten() {
        assertThat(play(board(">@*E.\n.ox.."), "..")).is(Status.PLAYING);
        assertThat(play(board(">@*oxE\n......"), "....")).is(Status.WON);
    }

    @Test
    void anExitThatNoSnakeCanReachIsRefused() {
        assertThatThrownBy(() -> board(">@.#E\n...#.")).hasMessageContaining("cannot reach this exit");
    }

    @Test
    void aStuckCrateShutsAnExitForGood() {
        Game game = board(".....\n>@.o.\n*..x.\n....E");

        Assertions.assertThat(play(game, ".").isUnwinnable()).isFalse();
        Assertions.assertThat(play(game, ".").isUnwinnable()).isTrue();
    }

    @Test
    void inFreePlayAndInMatchesAnExitIsFloor() {
        Setup setup = AsciiGame.setup(">@.E....\n" + "........\n".repeat(5));

        Assertions.assertThat(setup.level().orElseThrow().bare().items()).isEmpty();
        Assertions.assertThat(setup.withMatch(MatchSetup.against(List.of(Rival.EASY)))
                        .rules()
                        .items())
                .isEmpty();
    }

    @Test
    void survivingIsWonWithTheStepThatReachesTheTime() {
        Game game = board("; survive: 1\n; speed: 2\n>@......\n*.......");

        assertThat(play(game, "....")).is(Status.PLAYING);
        assertThat(play(game, ".")).is(Status.WON);
        assertThat(play(board("; survive: 1\n; speed: 2\n>@....\n*....."), "....."))
                .is(Status.DEAD);
    }

    @Test
    void aRivalStartsOppositeAndATieGoesToThePlayer() {
        String race = "; rival: hard\n; goal: 1\n>>@.%s.....\n..........\n.....*....";

        assertThat(board(race.formatted("*"))).looksLike(">>@.*.....\n..........\n.....*.@<<\n");
        assertThat(play(board(race.formatted("*")), "..")).is(Status.WON);
        assertThat(play(board(race.formatted(".")), "..")).is(Status.LOST);
    }

    @Test
    void aRivalThatDiesBlocksNothingAndComesBackWithItsApples() {
        Game game = board("; rival: easy\n; goal: 50\n; edges: wrap\n>>@.........\n" + "............\n".repeat(8)
                + "*...#...*...");

        SnakeView rival = play(game, ".....").snakes().get(1);
        Assertions.assertThat(rival.alive()).isFalse();
        Assertions.assertThat(game.hasBody(rival.head())).isFalse();
        Assertions.assertThat(play(game, ".".repeat(19)).living()).hasSize(1);
        Assertions.assertThat(play(game, ".").living()).hasSize(2);
        Assertions.assertThat(rival.applesEaten()).isOne();
        Cell head = rival.head();
        Assertions.assertThat(play(game, ".").snakes().get(1).head()).isNotEqualTo(head);
    }
}
