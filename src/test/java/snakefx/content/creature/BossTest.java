package snakefx.content.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.creature.Boards.with;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.bot.Hunter;
import snakefx.content.goal.BeatBoss;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Status;
import snakefx.testing.GameAssert;

/** A hunter that sees everything at once plays each fight, and the tests watch the phase that they are about. */
class BossTest {
    private static final String ARENA = """
                ...................
                ...................
                ...p.....p.....p...
                ...................
                ...................
                .........a.........
                ...................
                ...p...........p...
                ...................
                .........p.........
                ...................
                .>>>>>>>>>>>@......
                ...................
                """;

    @ParameterizedTest
    @CsvSource({"0, 3, false, false", "1, 4, true, false", "2, 5, true, true"})
    void theMoleKingShowsItsCrownInOneOfMoreAndMoreMounds(int phase, int mounds, boolean leavesHills, boolean stamps) {
        var fight = new Fight("mole-king", phase);
        Game game = fight.until(it -> !signs(it, "crown-tip").isEmpty()
                && signs(it, "mound").stream()
                        .anyMatch(mound ->
                                !signs(it, "crown-tip").contains(mound) && new Terrain(it).isInTheOpen(mound)));
        List<Cell> crown = signs(game, "crown-tip");

        assertThat(signs(game, "mound")).hasSize(mounds).containsAll(crown);
        assertThat(signs(game, "threat")).matches(threats -> threats.contains(crown.get(0)) == stamps);
        fight.until(it -> !pieces(it, "mole-king").isEmpty());
        assertThat(signs(game, "open-side")).hasSize(4);
        assertThat(signs(game, "threat").isEmpty()).isNotEqualTo(leavesHills);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 2", "1, 5, 2", "2, 5, 1"})
    void theSandwormBurstsOutAndIsDazedByABodyAndThenOnlyItsTailIsOpen(int phase, int burst, int stepsPerMove) {
        var fight = new Fight("sandworm", phase);
        Game game = fight.until(
                it -> pieces(it, "sandworm").isEmpty() && signs(it, "threat").size() == burst);

        fight.until(it -> signs(it, "worm-path").size() > 1
                && signs(it, "worm-path").stream().limit(2).noneMatch(it::hasBody)
                && pieces(it, "sandworm-ring").size() == 3);
        Cell next = signs(game, "worm-path").get(0);
        int from = game.steps();
        assertThat(fight.until(it -> pieces(it, "sandworm").contains(next)).steps() - from)
                .isEqualTo(stepsPerMove);
        fight.until(it -> !signs(it, "stars").isEmpty());
        assertThat(signs(game, "open-side")).isNotEmpty().containsOnlyElementsOf(pieces(game, "sandworm-tail"));
    }

    @ParameterizedTest
    @CsvSource({"0, 1, false", "1, 2, false", "2, 2, true"})
    void theHeronStabsAndThenOnlyACoilHurtsIt(int phase, int stabs, boolean isACross) {
        var fight = new Fight("heron", phase);
        List<Cell> line = signs(fight.until(it -> !signs(it, "threat").isEmpty()), "threat");

        Game game = fight.until(it -> !pieces(it, "stuck-heron").isEmpty());

        assertThat(line.stream().map(Cell::x).distinct().count() > 1
                        && line.stream().map(Cell::y).distinct().count() > 1)
                .isEqualTo(isACross);
        assertThat(fight.heard).filteredOn("heron-stabbed"::equals).hasSize(stabs);
        assertThat(signs(game, "open-side")).isEmpty();
        assertThat(signs(game, "ring")).isEqualTo(pieces(game, "stuck-heron"));
    }

    @ParameterizedTest
    @CsvSource({"0, false, 1", "1, true, 1", "2, true, 2"})
    void theWalrusChargesAndIsDazedByAPillarWhichCracks(int phase, boolean dropsIcicles, int cellsPerStep) {
        var fight = new Fight("walrus", phase);
        var places = new ArrayList<List<Cell>>();
        Game game = fight.until(it -> places.add(pieces(it, "walrus")) && it.catchesInAll() == 3 * phase + 2);

        assertThat(IntStream.range(1, places.size())
                        .filter(step -> !places.get(step).isEmpty()
                                && !places.get(step - 1).isEmpty())
                        .map(step -> places.get(step)
                                .get(0)
                                .distanceTo(places.get(step - 1).get(0)))
                        .max())
                .hasValue(cellsPerStep);
        fight.until(it -> !signs(it, "stars").isEmpty());
        assertThat(signs(game, "open-side")).hasSize(8);
        assertThat(signs(game, "threat").isEmpty()).isNotEqualTo(dropsIcicles);
        assertThat(fight.heard).contains("pillar-hit");
    }

    @ParameterizedTest
    @CsvSource({"0, stars, false, ''", "1, stars, true, dusk-veil", "2, ring, true, night-veil"})
    void theMongooseCallsForABiteABaitAndACoilAsTheLightFades(
            int phase, String opening, boolean hasPounced, String veil) {
        var fight = new Fight("mongoose", phase);

        Game game = fight.until(it -> !signs(it, opening).isEmpty());

        assertThat(fight.heard.contains("creature-charged")).isEqualTo(hasPounced);
        assertThat(signs(game, "open-side").isEmpty()).isEqualTo(opening.equals("ring"));
        assertThat(game.overlays().stream()
                        .map(sign -> sign.type().id())
                        .filter(id -> id.endsWith("-veil"))
                        .collect(Collectors.joining()))
                .isEqualTo(veil);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mole-king", "sandworm", "heron", "walrus", "mongoose"})
    void aBossRoarsForEachPhaseFeedsOnlyAShortSnakeAndIsBeatenWithoutADash(String boss) {
        var fight = new Fight(boss, 0);

        Game game = fight.until(it -> it.status() != Status.PLAYING);

        GameAssert.assertThat(game).is(Status.WON);
        assertThat(fight.all).filteredOn("boss-roared"::equals).hasSize(2);
        assertThat(fight.all).containsOnlyOnce(boss + "-beaten");
        assertThat(with(boss, ARENA).apples()).isEmpty();
    }

    private static final class Fight {
        /** The events since the phase began, and since the game did. */
        private final List<String> heard = new ArrayList<>();

        private final List<String> all = new ArrayList<>();
        private final Hunter hunter = new Hunter(0, new Rng(1), Hunter.Wishes.NONE);
        private final Game game;

        Fight(String boss, int phase) {
            game = with(boss, ARENA);
            int health = ((BeatBoss) game.goal()).boss().health().orElseThrow();
            until(it -> all.contains(boss + "-entered") && 3 * it.catchesInAll() >= phase * health);
            heard.clear();
        }

        Game until(Predicate<Game> isThere) {
            do {
                assertThat(game.steps()).isLessThan(3000);
                assertThat(game.status()).isEqualTo(Status.PLAYING);
                for (GameEvent event : game.step(List.of(hunter))) {
                    if (event instanceof GameEvent.TwistEvent it) {
                        heard.add(it.type().id());
                        all.add(it.type().id());
                    }
                }
            } while (!isThere.test(game));
            return game;
        }
    }
}
