package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Direction;

class IceTest {
    @Test
    void aTurnWaitsUntilTheHeadIsOffTheIce() {
        assertThat(play(board(">@~~..\n*....."), ".D...")).looksLike("..~~v.\n*...@.\n");
    }

    @Test
    void noRandomItemFallsOnIce() {
        assertThat(board("; apples: 99\n>@~.\n.~~.")).looksLike(">@~*\n*~~*\n");
    }

    @Property(seed = "1", tries = 30)
    void aboutAnEighthOfTheFloorFreezesAndNoSlideEndsInAWall(@ForAll long seed) {
        var game = new Game(Setup.of(Mode.CLASSIC).withTwists(Set.of(Ice.TYPE)).rules(), seed);

        Assertions.assertThat(game.ground()).hasSizeBetween(255 / 10, 255 / 6);
        Assertions.assertThat(game.ground())
                .allMatch(ice -> Direction.ALL.stream()
                        .allMatch(way -> game.board().nextFloor(ice.cell(), way).isPresent()));
    }
}
