package snakefx.bot.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.grid.Direction.DOWN;
import static snakefx.engine.grid.Direction.LEFT;
import static snakefx.engine.grid.Direction.RIGHT;
import static snakefx.testing.Arenas.snake;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snakefx.content.arena.Feats;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.testing.Arenas;

/** Each temper is set against a grazer in the same scene, over some seeds that scatter the crumbs. */
class TemperTest {
    private static final Size FIELD = new Size(70, 50);
    private static final int SEEDS = 10;

    @Test
    void aGrazerKeepsFartherFromAHeadThanTheOthersDo() {
        ToIntFunction<Supplier<Temper>> nearest = temper -> sum(seed -> {
            Game game = Arenas.of(FIELD, seed, snake(20, 24, RIGHT, 9), snake(40, 26, LEFT, 9));
            List<TurnSource> seats = List.of(bot(temper.get(), seed), TurnSource.KEYS);
            int least = Integer.MAX_VALUE;
            while (game.steps() < 20) {
                game.step(seats);
                least = Math.min(
                        least,
                        game.player().head().distanceTo(game.snakes().get(1).head()));
            }
            return least;
        });
        assertThat(nearest.applyAsInt(Grazer::new)).isGreaterThan(nearest.applyAsInt(Scavenger::new));
    }

    @Test
    void aScavengerRacesToADeath() {
        ToIntFunction<Supplier<Temper>> eaten = temper -> sum(seed -> {
            Game game = Arenas.of(FIELD, seed, snake(50, 16, DOWN, 12), snake(69, 24, RIGHT, 16));
            play(game, 16, bot(temper.get(), seed), TurnSource.KEYS);
            return 16
                    - (int) game.items().stream()
                            .filter(item -> item.type().advice() == ItemType.Advice.RACE)
                            .count();
        });
        assertThat(eaten.applyAsInt(Scavenger::new))
                .isGreaterThan(5 * SEEDS)
                .isGreaterThan(2 * eaten.applyAsInt(Grazer::new));
    }

    @Test
    void aHunterDashesAcrossAHead() {
        ToIntFunction<Supplier<Temper>> cutOff = temper -> sum(seed -> {
            Game game = Arenas.of(FIELD, seed, snake(20, 21, RIGHT, 16), snake(20, 24, RIGHT, 12));
            play(game, 12, bot(temper.get(), seed), TurnSource.KEYS);
            return Feats.of(game, 0).orElseThrow().cutOff();
        });
        assertThat(cutOff.applyAsInt(() -> new Hunter(new Chase(0)))).isGreaterThan(SEEDS * 3 / 4);
        assertThat(cutOff.applyAsInt(Grazer::new)).isLessThan(SEEDS / 4);
    }

    @Test
    void aLongRingerShutsAShortSnakeIn() {
        TurnSource circling = game ->
                game.steps() % 2 == 1 ? List.of(game.snakes().get(1).heading().clockwise()) : List.of();
        ToIntFunction<Supplier<Temper>> ringed = temper -> sum(seed -> {
            Game game = Arenas.of(FIELD, seed, snake(50, 20, RIGHT, 50), snake(52, 24, RIGHT, 5));
            List<TurnSource> seats = List.of(bot(temper.get(), seed), circling);
            while (game.steps() < 40 && game.living().count() == 2) {
                game.step(seats);
                Board closed = game.board()
                        .withWalls(game.player().segments().stream()
                                .map(Segment::cell)
                                .toList());
                if (closed.reachableFrom(game.snakes().get(1).head()).size() < 100) {
                    return 1;
                }
            }
            return 0;
        });
        assertThat(ringed.applyAsInt(() -> new Ringer(new Chase(0)))).isGreaterThan(SEEDS / 2);
        assertThat(ringed.applyAsInt(Grazer::new)).isZero();
    }

    @Test
    void aBotMissesATurnThatIsNewerThanItsDelay() {
        Game game = Arenas.of(FIELD, 1, snake(10, 10, RIGHT, 5), snake(20, 20, RIGHT, 5));
        var crowd = new Crowd(FIELD);
        for (int step = 0; step < 4; step++) {
            game.step();
            crowd.follow(game);
        }
        int neck = FIELD.indexOf(new Cell(23, 20));
        assertThat(crowd.seemsFree(neck, 1, 0, Skill.HARD.delay())).isFalse();
        assertThat(crowd.seemsFree(neck, 1, 0, Skill.MEDIUM.delay())).isTrue();
        assertThat(crowd.seemsFree(neck, 1, 1, Skill.EASY.delay()))
                .as("its own neck")
                .isFalse();
    }

    @Test
    void anEasyBotChasesNobodyInTheFirstHalfMinute() {
        Game game = Arenas.of(new Size(300, 9), 1, snake(20, 2, RIGHT, 16), snake(20, 5, RIGHT, 12));
        var crowd = new Crowd(game.board().size());
        var hunter = new Hunter(new Chase(Skill.EASY.rest()));
        boolean chases = false;
        while (!chases && game.steps() < 270) {
            game.step();
            crowd.follow(game);
            chases = hunter.aim(Surroundings.of(game, game.player(), Skill.EASY.delay(), crowd))
                    .isPresent();
        }
        assertThat(chases).isTrue();
        assertThat(game.millis()).isGreaterThan(30_000);
    }

    private static TurnSource bot(Temper temper, long seed) {
        return new ArenaBot(new Crowd(FIELD), 0, Skill.MEDIUM, temper, new Rng(seed));
    }

    private static void play(Game game, int steps, TurnSource... seats) {
        while (game.steps() < steps) {
            game.step(List.of(seats));
        }
    }

    private static int sum(IntUnaryOperator ofSeed) {
        return IntStream.range(0, SEEDS).map(ofSeed).sum();
    }
}
