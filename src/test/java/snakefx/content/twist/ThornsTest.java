package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Status;
import snakefx.testing.AsciiGame;

class ThornsTest {
    private static final String FIELD = """
            ........
            ........
            >@...*..
            ........
            ........
            """;

    @Test
    void aHeadCrashesOnlyFromAThornySide() {
        var outcomes = new HashSet<Status>();
        for (long seed = 0; seed < 20; seed++) {
            var game = new Game(
                    AsciiGame.setup(FIELD).withTwists(Set.of(Thorns.TYPE)).rules(), seed);
            List<Cell> faced = game.overlays().stream().map(Overlay::cell).toList();
            play(game, "....");

            Assertions.assertThat(faced).hasSize(2).allMatch(cell -> cell.distanceTo(new Cell(5, 2)) == 1);
            Assertions.assertThat(game.player().killedBy().equals(Optional.of(Thorns.PRICKED)))
                    .isEqualTo(faced.contains(new Cell(4, 2)));
            outcomes.add(game.status());
        }
        Assertions.assertThat(outcomes).containsExactlyInAnyOrder(Status.PLAYING, Status.DEAD);
    }

    @Test
    void noThornFacesAHeadWithinTwoCells() {
        for (long seed = 0; seed < 20; seed++) {
            var game = new Game(
                    AsciiGame.setup(FIELD.replace(">@..", "..>@"))
                            .withTwists(Set.of(Thorns.TYPE))
                            .rules(),
                    seed);

            assertThat(play(game, "..")).is(Status.PLAYING);
        }
    }

    @Test
    void anAppleInACorridorStaysPlain() {
        Assertions.assertThat(board(Thorns.TYPE, "########\n>@...*..\n########").overlays())
                .isEmpty();
    }
}
