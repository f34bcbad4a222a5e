package snakefx.content.creature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.ReplayIndex;
import snakefx.testing.AllTwists;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;

class CreaturePropertiesTest {
    private static final int FAIR_MILLIS = 600;
    private static final int STEPS = 300;
    private static final String TWISTS =
            "coil dash borderless accelerate magnet winged living wall cheese bonus helmet portal";
    private static final int TRIES = 20;
    private static final int MILLIS_FOR_A_CATCH = 15_000;

    /** The moves that were shown as dangerous from a time on. */
    private record Shown(long millis, Set<Segment> moves) {}

    /** The danger is read from the board and its signs alone, as a player reads it. */
    @Property(tries = 120, seed = "1")
    void nothingHurtsUnlessItWasAnnouncedInTime(@ForAll("games") Setup setup) {
        var cuts = new ArrayList<Cell>();
        var game = new Game(watched(setup.rules(), cuts), setup.drawSeed());
        var random = new Rng(setup.drawSeed());
        var history = new ArrayList<>(List.of(new Shown(Long.MIN_VALUE, dangers(game))));
        while (game.status() == Status.PLAYING && game.steps() < STEPS) {
            steerRecklessly(game, random);
            game.step();

            int first = (int) history.stream()
                            .filter(shown -> shown.millis <= game.millis() - FAIR_MILLIS)
                            .count()
                    - 1;
            Predicate<Segment> wasAnnounced =
                    move -> history.stream().skip(first).allMatch(shown -> shown.moves.contains(move));
            SnakeView snake = game.player();
            if (snake.killedBy()
                    .filter(cause -> cause.id().matches("creature|boss"))
                    .isPresent()) {
                assertThat(List.of(snake.head(), game.board().beyond(snake.head(), snake.heading())))
                        .anyMatch(cell -> wasAnnounced.test(new Segment(cell, snake.heading())));
            }
            // A cut close to the head takes the cells behind the third.
            Stream<Cell> nearTheHead =
                    snake.segments().stream().limit(snake.length() == 3 ? 3 : 0).map(Segment::cell);
            if (!cuts.isEmpty()) {
                assertThat(Stream.concat(Stream.of(cuts.get(0)), nearTheHead))
                        .anyMatch(cell -> wasAnnounced.test(new Segment(cell, Direction.UP)));
            }
            cuts.clear();
            assertThat(game.items())
                    .noneMatch(item -> item.type().isCreature() && snake.alive() && game.hasBody(item.cell()));
            history.add(new Shown(game.millis(), dangers(game)));
        }
    }

    @Property(tries = 40, seed = "2")
    void copiesSeeksAndReplaysAgree(@ForAll("games") Setup setup) throws InterruptedException {
        var run = new Recording(setup, setup.drawSeed());
        Game game = run.game();
        var random = new Rng(run.seed());
        var pictures = new ArrayList<>(List.of(Boards.picture(game)));
        while (game.status() == Status.PLAYING && game.steps() < STEPS / 2) {
            steerRecklessly(game, random);
            Game copy = game.copy();
            List<GameEvent> events = game.step();
            run.record(events);
            pictures.add(Boards.picture(game));

            assertThat(copy.step()).isEqualTo(events);
            assertThat(copy.positionKey()).isEqualTo(game.positionKey());
        }

        int step = random.nextInt(pictures.size());
        assertThat(Playback.toEnd(run.replay()).differences()).isEmpty();
        assertThat(Boards.picture(ReplayIndex.of(run.replay()).seek(step))).isEqualTo(pictures.get(step));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"mouse", "hedgehog", "scorpion", "mole", "frog", "crab", "penguin", "snowman", "spider", "owl"})
    void theFirstPlanCatchesACreatureUnhurtThreeTimesInFour(String creature) {
        String floor = ".".repeat(17) + "\n";
        Setup setup = AsciiGame.setup("; speed: 4\n; twists: coil\n; catch: 1\n; legend: a = " + creature + " left\n"
                + floor.repeat(4) + "............a....\n" + floor.repeat(6) + ">>>>>>>@.........\n" + floor.repeat(3));

        assertThat(LongStream.range(0, TRIES)
                        .mapToObj(seed -> Mazes.playLikeAPerson(setup.withSeed(seed), seed)
                                .game())
                        .filter(game -> game.status() == Status.WON
                                && game.player().length() >= 8
                                && game.millis() <= MILLIS_FOR_A_CATCH))
                .hasSizeGreaterThanOrEqualTo(TRIES * 3 / 4);
    }

    @Provide
    Arbitrary<Setup> games() {
        return Combinators.combine(
                        Arbitraries.of(Creatures.ALL),
                        Arbitraries.of(Creatures.ALL.stream()
                                .filter(species -> species.health().isEmpty())
                                .toList()),
                        Arbitraries.integers().between(1, 9),
                        Arbitraries.subsetOf(Twists.parse(TWISTS)).ofMaxSize(3),
                        Arbitraries.longs())
                .as((one, other, speed, twists, seed) -> {
                    Setup setup = AsciiGame.setup("; catch: 99\n; legend: a = %s, b = %s up, p = pillar\n"
                                    .formatted(one.body().id(), other.body().id())
                            + """
                    .............
                    ..b.....a....
                    .............
                    .....#.....p.
                    .............
                    ..........b..
                    ...p.........
                    >>>>>>>>>>@..
                    .............
                    """);
                    return setup.withSpeed(speed)
                            .withSeed(seed)
                            .withTwists(Set.copyOf(AllTwists.playable(
                                    Stream.concat(setup.twists().stream(), twists.stream())
                                            .distinct()
                                            .toList(),
                                    1)));
                });
    }

    /**
     * Takes {@code shed} away, so that each harm to the head shows as a death with its cause, and notes what is cut
     * off.
     */
    private static Rules watched(Rules rules, List<Cell> cuts) {
        var watcher = new TwistType("watcher", 0, context -> new Twist() {
            @Override
            public void onCut(SnakeView snake, List<Cell> lost) {
                cuts.addAll(lost);
            }
        });
        return new Rules(
                rules.board(),
                rules.starts(),
                rules.items(),
                rules.stepMillis(),
                rules.apples(),
                rules.goal(),
                Stream.concat(
                                rules.twists().stream()
                                        .filter(twist -> !twist.type().id().equals("shed")),
                                Stream.of(TwistSpec.of(watcher)))
                        .toList());
    }

    /** The snake avoids walls and itself, and takes no notice of creatures or their signs. */
    private static void steerRecklessly(Game game, Rng random) {
        SnakeView snake = game.player();
        List<Direction> ways = Direction.ALL.stream()
                .filter(way -> game.board()
                        .nextFloor(snake.head(), way)
                        .filter(cell -> !game.hasBody(cell) && !game.hasWall(cell))
                        .isPresent())
                .toList();
        if (!ways.isEmpty() && (!ways.contains(snake.heading()) || random.nextInt(4) == 0)) {
            game.turn(0, random.pick(ways));
        }
        game.turn(0, DashKey.of(random.nextInt(8) == 0));
    }

    private static Set<Segment> dangers(GameView game) {
        Set<Segment> moves = Stream.concat(
                        game.overlays().stream().filter(Boards::isThreat).map(Overlay::cell),
                        game.items().stream()
                                .filter(item -> item.type().isCreature()
                                        || item.type().id().matches("snowball|molehill"))
                                .map(Item::cell))
                .flatMap(cell -> Direction.ALL.stream().map(way -> new Segment(cell, way)))
                .collect(Collectors.toCollection(HashSet::new));
        List<Cell> threats = game.overlays().stream()
                .filter(Boards::isThreat)
                .map(Overlay::cell)
                .toList();
        game.overlays().stream()
                .filter(sign -> sign.type().id().equals("open-side") && !threats.contains(sign.cell()))
                .forEach(side ->
                        moves.remove(new Segment(side.cell(), side.direction().opposite())));
        return moves;
    }
}
