package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.bot.Autopilot;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Item;
import snakefx.engine.state.Status;

class KeysTest {
    @Test
    void aDoorIsAWallWithoutAKeyAndEachKeyOpensOne() {
        assertThat(play(board(">@D.*\n#####"), ".")).diedOf(Keys.LOCKED);
        assertThat(play(board(">@kKdD.*\n########"), "....."))
                .is(Status.PLAYING)
                .looksLike(".....>@*\n########\n");
        assertThat(play(board(">@kDD.*\n#######"), "...")).diedOf(Keys.LOCKED);
    }

    @Test
    void floorBehindAClosedDoorIsRoomButGetsNoRandomItem() {
        Game game = board("""
                ; apples: 99
                >@k.#..
                ....D..
                """);
        assertThat(game).looksLike("""
                >@k*#..
                ****D..
                """);
        Assertions.assertThat(game.room()).isEqualTo(13);

        Assertions.assertThat(play(game, "..D.R..").apples()).contains(new Cell(6, 0));
    }

    @Test
    void withoutMarksEachAppleComesInAChestThatIsEatenAsItOpens() {
        var game = new Game(Setup.of(Mode.CLASSIC).withTwists(Set.of(Keys.TYPE)).rules(), 1);
        Assertions.assertThat(game.items()).extracting(Item::type).containsExactlyInAnyOrder(Keys.KEY, Keys.CHEST);

        List<TurnSource> autopilot = List.of(new Autopilot(game));
        while (game.applesEaten() == 0) {
            game.step(autopilot);
        }
        Assertions.assertThat(game.player().length()).isEqualTo(4);
        Assertions.assertThat(game.overlays()).as("the key is used up").isEmpty();
        Assertions.assertThat(game.items()).extracting(Item::type).containsExactlyInAnyOrder(Keys.KEY, Keys.CHEST);
    }

    @Test
    void whereAChestHasNoRoomAPlainAppleIsLaid() {
        Assertions.assertThat(board(Keys.TYPE, ">@..\n....").apples()).hasSize(1);
    }

    @Test
    void aWastedKeyMakesALevelUnwinnable() {
        Game wasteful = board("""
                ; goal: 3
                .....#.E
                >@kD.D..
                """);

        Assertions.assertThat(play(wasteful, ".").isUnwinnable()).isFalse();
        Assertions.assertThat(play(wasteful, ".").isUnwinnable()).isTrue();
    }
}
