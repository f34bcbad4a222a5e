package snakefx.content.twist;

import static snakefx.content.twist.GravityTest.assertBlocked;
import static snakefx.content.twist.GravityTest.played;
import static snakefx.testing.GameAssert.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.engine.Game;

class GravityBlocksTest {
    @Test
    void aPushMovesAllThatItMeets() {
        Game game = played("R", """
                >@ab@<.E
                ########
                """);
        assertThat(game).looksLike("""
                .>@ab@<E
                ########
                """);
    }

    @Test
    void aPushIntoGroundIsBlocked() {
        assertBlocked("R", """
                .....E
                >@ab#.
                ######
                ......
                """);
    }

    @Test
    void aPushIntoAnAppleIsBlocked() {
        assertBlocked("R", """
                >@a*E
                #####
                """);
    }

    @Test
    void aPushIntoASpikeIsBlocked() {
        assertBlocked("R", """
                >@a%E
                #####
                """);
    }

    @Test
    void aPushOffTheBoardIsBlocked() {
        assertBlocked("R", """
                E>@a
                ####
                """);
    }

    @Test
    void aChainOfPushesThatComesBackToThePusherIsBlocked() {
        assertBlocked("R", """
                .@ab.E
                b^###.
                #^####
                ######
                """);
    }

    @Test
    void aChainMayComeBackToTheCellThatTheTailLeaves() {
        Game game = played("R", """
                .@ab.E
                b^###.
                ######
                """);
        assertThat(game).looksLike("""
                .>@abE
                .b###.
                ######
                """);
    }

    @Test
    void twoThingsThatHoldOnlyEachOtherFall() {
        Game game = played("", """
                aa..E
                ab...
                aa...
                .b...
                ...>@
                #####
                """);
        assertThat(game).looksLike("""
                ....E
                aa...
                ab...
                aa...
                .b.>@
                #####
                """);
    }

    @Test
    void aBlockIsRigidThoughItsCellsDoNotTouch() {
        Game game = played("R", """
                ....a..
                >@a...E
                ###....
                """);
        assertThat(game).looksLike("""
                .......
                .>@...E
                ###....
                """);
    }

    @Test
    void aSpikeHoldsABlockAndTheBlockASnake() {
        Game game = played("RR", """
                >@...E
                ##a...
                ##%###
                """);
        assertThat(game).looksLike("""
                ..>@.E
                ##a...
                ##%###
                """);
    }
}
