package snakefx.content.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.creature.Boards.circling;
import static snakefx.content.creature.Boards.picture;
import static snakefx.content.creature.Boards.with;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.AsciiGame.signs;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;
import snakefx.testing.AsciiGame;
import snakefx.testing.GameAssert;

class CreatureTest {
    private static final Hazard CREATURE = new Hazard("creature");

    @Test
    void aMouseRunsAtHalfSpeedUntilItIsCorneredAndGivesAPointAndACell() {
        Game game = with("mouse", """
                >@...a...
                #########
                """);

        assertThat(picture(play(game, "..."))).isEqualTo("""
                ...>@..u.
                #########
                """);
        assertThat(picture(play(game, "...."))).isEqualTo("""
                ......>>@
                #########
                """);
        assertThat(game.player().score()).isOne();
        assertThat(game.catches()).isEqualTo(Map.of("mouse", 1));
    }

    @Test
    void aHedgehogWalksOnEveryFourthStepAndTurnsAtAnObstacle() {
        Game game = with("hedgehog", """
                >@......a.#
                ...........
                ...........
                """);

        assertThat(pieces(circling(game, 4), "hedgehog")).containsExactly(new Cell(9, 0));
        assertThat(pieces(circling(game, 4), "hedgehog")).containsExactly(new Cell(9, 0));
        assertThat(pieces(circling(game, 1), "hedgehog")).containsExactly(new Cell(9, 1));
    }

    @Test
    void aHedgehogRollsUpAndHurtsAHeadAndACoilCatchesItForTwo() {
        String drawing = """
                .......
                .>>>@..
                .^.a...
                .^.....
                .^<....
                """;
        Game coiled = play(with("hedgehog", drawing), "D..L..U.");

        assertThat(pieces(play(with("hedgehog", drawing), "."), "rolled-hedgehog"))
                .containsExactly(new Cell(3, 2));
        GameAssert.assertThat(play(with("hedgehog", drawing), "D.L.")).diedOf(CREATURE);
        assertThat(List.of(
                        coiled.catchesInAll(),
                        coiled.player().score(),
                        coiled.player().length() + coiled.player().owedGrowth()))
                .containsExactly(1, 2, 10);
    }

    @Test
    void aScorpionStingsAheadAndIsBittenFromTheSide() {
        String drawing = """
                .......
                >@..a..
                .......
                """;

        assertThat(picture(play(with("scorpion left", drawing), "."))).isEqualTo("""
                .......
                .>@!s..
                .......
                """);
        GameAssert.assertThat(play(with("scorpion left", drawing), "...")).diedOf(CREATURE);
        assertThat(play(with("scorpion up", drawing), "...").catchesInAll()).isOne();
        assertThat(play(with("scorpion right", drawing), "...").catchesInAll()).isOne();
    }

    @Test
    void aMoleComesUpOnItsMarkForFourteenStepsAndLeavesAnAnnouncedHill() {
        Game game = with("mole", """
                >@.##########
                ..........###
                ######......#
                ########...a.
                ########.....
                ########.....
                """);
        Cell mark = signs(circling(game, 9), "landing").get(0);

        assertThat(pieces(circling(game, 3), "mole")).isEmpty();
        assertThat(pieces(circling(game, 1), "mole")).containsExactly(mark);
        assertThat(pieces(circling(game, 13), "mole")).containsExactly(mark);
        assertThat(pieces(circling(game, 1), "mole")).isEmpty();
        for (int step = 0; step < 500 && pieces(game, "molehill").isEmpty(); step++) {
            List<Cell> announced = signs(game, "threat");
            assertThat(announced).containsAll(pieces(circling(game, 1), "molehill"));
        }
        assertThat(pieces(game, "molehill")).hasSize(1);
    }

    @Test
    void aFrogHopsOverAWallToAnAppleAndEatsIt() {
        Game game = with("frog", """
                >@...a#...*.
                ......#.....
                ............
                """);

        assertThat(signs(circling(game, 1), "landing")).containsExactly(new Cell(10, 0));
        assertThat(pieces(circling(game, 12), "frog")).containsExactly(new Cell(10, 0));
        assertThat(game.apples()).doesNotContain(new Cell(10, 0));
        assertThat(game.player().score()).isZero();
    }

    @Test
    void aFrogHopsEarlyFromANearHead() {
        Game game = play(with("frog", ">@....a......\n............."), ".");
        List<Cell> landing = signs(game, "landing");

        assertThat(pieces(play(game, ".."), "frog")).isEqualTo(landing);
    }

    @Test
    void aCrabMarksItsRowAndCutsABodyThereIntoScales() {
        Game game = with("crab", """
                .v<<<<<<<<<<<<.
                av.#...........
                .>@............
                """);

        assertThat(signs(play(game, "."), "threat")).containsExactly(new Cell(1, 1), new Cell(2, 1));
        assertThat(play(game, "......").player().length()).isEqualTo(16);
        assertThat(play(game, ".").player().length()).isEqualTo(10);
        assertThat(pieces(game, "crab")).containsExactly(new Cell(1, 1));
        assertThat(pieces(game, "shed-scale")).hasSize(3);
    }

    @Test
    void aCrabIsBittenFromAboveAndNotFromTheSide() {
        assertThat(play(with("crab", ">@.\n.a.\n"), "D.").catchesInAll()).isOne();
        GameAssert.assertThat(play(with("crab", ">@a\n...\n"), ".")).diedOf(CREATURE);
    }

    @Test
    void aPenguinSlidesAlongItsLineIntoAWallAndCanThenBeBitten() {
        Game game = with("penguin", """
                >@.....
                ......a
                .......
                """);

        assertThat(picture(play(game, "D."))).isEqualTo("""
                .v.....
                !@!!!!p
                .......
                """);
        play(game, ".R.....U..L....");
        assertThat(picture(game)).isEqualTo("""
                ..@<...
                p......
                .......
                """);
        assertThat(signs(game, "stars")).hasSize(1);
        assertThat(play(game, "..D.").catchesInAll()).isOne();
    }

    @Test
    void aPenguinThatIsNotDazedHurts() {
        GameAssert.assertThat(play(with("penguin", ">@a\n...\n"), ".")).diedOf(CREATURE);
    }

    @Test
    void aSnowballRollsAlongItsLineAndABodyStopsIt() {
        Game game = with("snowman", """
                ....v<<<<<<<<<<<<
                a...v............
                ....>@...........
                """);

        assertThat(picture(play(game, "......."))).isEqualTo("""
                ....v<<<<<.......
                nO!!v!!!!!!!!!!..
                ....>>>>>>>>@....
                """);
        assertThat(pieces(play(game, "..."), "snowball")).isEmpty();
        assertThat(game.player().length()).isEqualTo(16);
    }

    @Test
    void aSpiderSpinsWebsOnWhichAHeadCanNeitherTurnNorBite() {
        Game game = with("spider", """
                ...........
                ...........
                ...........
                >@.....a...
                ...........
                ...........
                ...........
                """);

        assertThat(picture(circling(game, 8))).isEqualTo("""
                ...........
                .......w...
                ......www..
                >@...wwy...
                ......www..
                .......w...
                ...........
                """);
        GameAssert.assertThat(play(game.copy(), "....U..")).diedOf(CREATURE);
        assertThat(play(game, "U...R........D...L..").catchesInAll()).isOne();
        assertThat(game.ground()).isEmpty();
    }

    @Test
    void anOwlStrikesWhereAHeadThatGoesStraightOnWouldBeAndThenSitsThere() {
        Game game = with("owl", "; edges: wrap\n" + """
                ............
                ............
                >@..........
                ............
                ......a.....
                """);
        while (signs(game, "threat").isEmpty()) {
            game.step();
        }
        Cell centre = signs(game, "owl-shadow").get(0);

        assertThat(signs(game, "threat"))
                .containsExactlyInAnyOrderElementsOf(game.board().squareRound(centre));
        GameAssert.assertThat(play(game.copy(), "......")).diedOf(CREATURE);
        assertThat(pieces(circling(game, 6), "owl")).containsExactly(centre);
    }

    @Test
    void aHeadWaitsInFrontOfACreatureThatHasComeTooLatelyToHurt() {
        Game game = AsciiGame.withoutApples("; speed: 9\n; legend: a = hedgehog left\n>@.....a\n########\n");

        assertThat(play(game, "......").player().head()).isEqualTo(new Cell(5, 0));
        assertThat(pieces(game, "rolled-hedgehog")).containsExactly(new Cell(6, 0));
        GameAssert.assertThat(game).is(Status.PLAYING);
        GameAssert.assertThat(play(game, ".".repeat(12))).diedOf(CREATURE);
    }

    @Test
    void aCreatureComesBackAnnouncedIfTheGoalAsksForMoreThanThereAre() {
        Game game = play(with("crab", "; catch: 2\n>@..\n.a..\n....\n....\n"), "D..R.");

        assertThat(pieces(circling(game, 11), "crab")).isEmpty();
        assertThat(signs(game, "threat")).containsExactly(new Cell(1, 1));
        assertThat(pieces(circling(game, 5), "crab")).containsExactly(new Cell(1, 1));
    }

    @Test
    void creaturesAndTheirMarksGlowInTheDark() {
        Game game = play(with("crab", "; twists: light\n>@........\n.......a..\n"), ".");

        assertThat(signs(game, "sign-light")).containsAll(signs(game, "threat")).contains(new Cell(7, 1));
    }
}
