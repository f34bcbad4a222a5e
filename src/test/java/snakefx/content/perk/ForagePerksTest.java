package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.perk.PerkBoards.cells;
import static snakefx.content.perk.PerkBoards.circle;
import static snakefx.content.perk.PerkBoards.circleUntil;
import static snakefx.content.perk.PerkBoards.fired;
import static snakefx.content.perk.PerkBoards.walkTo;
import static snakefx.content.perk.PerkBoards.with;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.twist.LengthLimit;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.twist.Adjustment;

class ForagePerksTest {

    private static final String ROOM = ">@" + "\n..........".repeat(7);

    @Test
    void aMagnetPullsANearAppleAndLeavesAFarOne() {
        Game game = play(with("magnet", """
                >@.......
                .........
                ...*....*
                """), ".");

        assertThat(game.apples()).containsExactlyInAnyOrder(new Cell(3, 1), new Cell(8, 2));
        assertThat(fired(game, "magnet")).isEqualTo(1);
    }

    @Test
    void aGoldenAppleIsWorthFourAndComesOnceInARoom() {
        Game game = with("golden-apple", ROOM);

        walkTo(game, pieces(game, "golden-apple").get(0));

        assertThat(cells(game)).isEqualTo(2 + 4);
        assertThat(game.player().score()).isEqualTo(4);
        assertThat(fired(game, "golden-apple")).isEqualTo(1);
        assertThat(game.items()).isEmpty();
    }

    @Test
    void aGoldenAppleRotsWhereItLiesAndThenIsGone() {
        Game game = with("golden-apple", ROOM);
        List<Cell> place = pieces(game, "golden-apple");
        assertThat(pieces(circle(game, 8), "golden-apple")).hasSize(1);

        circleUntil(game, it -> pieces(it, "golden-apple").isEmpty());
        assertThat(pieces(game, "rotting-apple")).isEqualTo(place);

        assertThat(circle(game, 200).items()).isEmpty();
        assertThat(cells(game)).isEqualTo(2);
    }

    @Test
    void aStraightRunGivesACellMoreAfterSixMoves() {
        assertThat(cells(play(with("straight-run", ">@.....*\n."), "......"))).isEqualTo(2 + 2);
        assertThat(cells(play(with("straight-run", ">@....*.\n."), "....."))).isEqualTo(2 + 1);
    }

    @Test
    void aTurnEndsAStraightRun() {
        assertThat(cells(play(with("straight-run", ">@.......\n........*"), ".......D.")))
                .isEqualTo(2 + 1);
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "12, 1", "25, 2"})
    void interestGivesACellForEveryTenOnceAsTheExitOpens(int length, int more) {
        Game game = with("interest", "; goal: 1\n" + ">".repeat(length - 1) + "@.*.....\nE");

        assertThat(cells(play(game, "."))).isEqualTo(length);
        assertThat(cells(play(game, "."))).isEqualTo(length + 1 + more);
        assertThat(cells(play(game, "...."))).isEqualTo(length + 1 + more);
    }

    @Test
    void aSnakeThatWasTooShortAsTheExitOpenedGetsNoInterestLater() {
        Game game = play(with("interest", "; goal: 1\n>>>>>>>@*.**..\nE"), "......");

        assertThat(cells(game)).isEqualTo(8 + 3);
        assertThat(fired(game, "interest")).isZero();
    }

    @Test
    void aWindfallDropsAnAppleForTheFirstCatchAndForEveryFifthAfterIt() {
        Game game = with("windfall", "; legend: c = crab\nv...\n@..." + "\nc...".repeat(6));
        var apples = new ArrayList<Integer>();

        for (int i = 0; i < 6; i++) {
            apples.add(play(game, ".").apples().size());
        }

        assertThat(apples).containsExactly(1, 1, 1, 1, 1, 2);
        assertThat(game.apples()).containsExactly(new Cell(1, 2), new Cell(1, 7));
    }

    @Test
    void aLeanSnakeBitesGuardedSidesAgainAndAgain() {
        Game game = play(with("lean", ">@sss\n."), "...");

        assertThat(game.catches()).isEqualTo(Map.of("scorpion", 3));
        assertThat(cells(game)).isEqualTo(2 + 3);
    }

    @Test
    void aLeanSnakeStaysShort() {
        String longSnake = ">".repeat(54) + "@*.\n.";
        int most = Adjustment.apply(Perks.byId("lean").adjustments(), LengthLimit.MOST);

        assertThat(cells(play(with("lean", longSnake), "."))).isEqualTo(most).isLessThan(55);
        assertThat(cells(play(with("lean", ">>>>@*.\n."), "."))).isEqualTo(6);
    }
}
