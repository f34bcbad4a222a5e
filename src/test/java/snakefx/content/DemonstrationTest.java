package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.creature.Creatures;
import snakefx.content.creature.Species;
import snakefx.engine.Game;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AsciiGame;

class DemonstrationTest {
    @ParameterizedTest
    @MethodSource("snakefx.testing.AllTwists#twists")
    void eachTwistHasAShortGameThatTheSnakeSurvivesAndThatTheTwistChanges(TwistType twist) {
        Demonstration demo = Demonstration.of(twist);
        Game game = demo.newGame();
        boolean differed = false;
        var plain = new Game(
                AsciiGame.setup(demo.setup().level().orElseThrow().bare().text().replaceAll("[ox+kDm~]", "."))
                        .withSpeed(demo.setup().speed())
                        .rules(),
                demo.setup().drawSeed());

        while (demo.isReady(game) && game.status() == Status.PLAYING) {
            game.step(List.of(demo));
            plain.step(List.of(demo));
            differed |= !shown(game).equals(shown(plain));
        }

        assertThat(demo.setup().twists()).containsExactly(twist);
        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(game.millis()).isBetween(2000L, 8000L);
        assertThat(differed).isTrue();
    }

    private static List<Object> shown(Game game) {
        return List.of(
                AsciiGame.drawing(game),
                game.millis(),
                game.overlays(),
                game.player().score());
    }

    @ParameterizedTest
    @EnumSource
    void eachCelebrationsSceneIsPlayedToAWin(Celebration occasion) {
        Game game = occasion.scene().newGame();
        while (occasion.scene().isReady(game) && game.status() == Status.PLAYING) {
            game.step(List.of(occasion.scene()));
        }

        assertThat(game.status()).isEqualTo(Status.WON);
    }

    @Test
    void eachCreatureIsCaughtInItsDemonstration() {
        for (Species species : Creatures.ALL) {
            Demonstration demo = Demonstration.of(species.twist());
            Game game = demo.newGame();
            while (demo.isReady(game) && game.status() == Status.PLAYING) {
                game.step(List.of(demo));
            }

            assertThat(species.catchesIn(game)).as(species.body().id()).isPositive();
            assertThat(game.status()).isEqualTo(Status.PLAYING);
        }
    }
}
