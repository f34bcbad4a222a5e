package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Status;

class GamePropertiesTest {
    @Provide
    Arbitrary<Rules> rules() {
        return Combinators.combine(
                        Arbitraries.of(Mode.class),
                        Arbitraries.integers().between(6, 12),
                        Arbitraries.integers().between(5, 9),
                        Arbitraries.integers().between(1, 99))
                .as((mode, width, height, apples) -> Setup.of(mode)
                        .withSize(new Size(width, height))
                        .withApples(apples)
                        .rules());
    }

    @Property(seed = "1")
    void noAppleLiesOnABodyOrOnAnotherApple(@ForAll("rules") Rules rules, @ForAll long seed) {
        wander(
                rules,
                seed,
                game -> assertThat(game.apples())
                        .doesNotHaveDuplicates()
                        .allMatch(rules.board().size()::contains)
                        .noneMatch(body(game)::contains));
    }

    @Property(seed = "2")
    void theBodyIsConnectedAndNeverCrossesItself(@ForAll("rules") Rules rules, @ForAll long seed) {
        wander(rules, seed, game -> {
            List<Segment> body = List.copyOf(game.player().segments());
            assertThat(body(game)).doesNotHaveDuplicates();
            for (int i = 1; i < body.size(); i++) {
                Segment ahead = body.get(i - 1);
                assertThat(rules.board().next(body.get(i).cell(), ahead.entered()))
                        .contains(ahead.cell());
            }
        });
    }

    @Property(seed = "3")
    void theSameSeedAndKeysGiveTheSameGame(@ForAll("rules") Rules rules, @ForAll long seed) {
        assertThat(wander(rules, seed, game -> {})).isEqualTo(wander(rules, seed, game -> {}));
    }

    @Property(seed = "4")
    void eachAppleIsOneCellOfGrowthAndIsReplacedIfThereIsRoom(@ForAll("rules") Rules rules, @ForAll long seed) {
        int start = new Game(rules, seed).player().length();
        wander(rules, seed, game -> {
            int length = game.player().length();
            int room = Math.min(rules.apples().count(), rules.board().size().area() - length);
            assertThat(length).isEqualTo(start + game.player().applesEaten());
            assertThat(game.apples().size())
                    .isBetween(rules.apples().refill() == Rules.Refill.AT_ONCE ? room : 0, room);
        });
    }

    /** Plays at random but avoids its body and the edges while it can, so that snakes grow long. */
    private static List<GameEvent> wander(Rules rules, long seed, Consumer<Game> check) {
        var game = new Game(rules, seed);
        var random = new Random(seed);
        var events = new ArrayList<GameEvent>();
        check.accept(game);
        while (game.status() == Status.PLAYING && game.steps() < 150) {
            List<Direction> safe = Direction.ALL.stream()
                    .filter(way -> game.board()
                            .next(game.player().head(), way)
                            .filter(cell -> !body(game).contains(cell))
                            .isPresent())
                    .toList();
            if (!safe.isEmpty()) {
                game.steer(0, safe.get(random.nextInt(safe.size())));
            }
            events.addAll(game.step());
            check.accept(game);
        }
        return events;
    }

    private static List<Cell> body(Game game) {
        return game.player().segments().stream().map(Segment::cell).toList();
    }
}
