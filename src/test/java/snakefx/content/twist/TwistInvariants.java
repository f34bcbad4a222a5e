package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.testing.AsciiGame;
import snakefx.testing.Wanderer;

/** What must hold at every step of a game, whatever its twists. */
final class TwistInvariants {
    static final int LAST_STEP = 120;

    private TwistInvariants() {}

    static void playAndReplay(Setup setup, long seed) {
        var run = new Recording(setup, seed);
        GameView game = run.game();
        int startLength = game.player().length() + game.player().owedGrowth();
        Set<Cell> warnedAStepBefore = warned(game);
        while (game.status() == Status.PLAYING && game.steps() < LAST_STEP) {
            Set<Cell> warned = warned(game);
            run.record(new Wanderer(seed).step(run.game()));

            assertNoAmbush(game, warned, warnedAStepBefore);
            warnedAStepBefore = warned;
            if (Collections.disjoint(
                    setup.twists(), List.of(Mirror.TYPE, Mines.TYPE, Hunger.TYPE, Trail.TYPE, Shed.TYPE))) {
                assertThat(game.player().length() + game.player().owedGrowth())
                        .isEqualTo(startLength + game.player().applesEaten());
            }
            assertBodies(game, setup.twists());
            assertItems(game, setup.twists());
            assertFoodInReach(game, setup);
        }

        Playback again = Playback.toEnd(run.replay());
        assertThat(again.differences()).isEmpty();
        assertThat(AsciiGame.drawing(again.game())).isEqualTo(AsciiGame.drawing(game));
        assertThat(game.player().alive() || !setup.twists().contains(Peaceful.TYPE))
                .isTrue();
    }

    /** Returns the cells that show something other than bare floor. */
    private static Set<Cell> warned(GameView game) {
        return Stream.of(
                        game.board().walls().stream(),
                        bodies(game).stream(),
                        Stream.concat(game.items().stream(), game.ground().stream())
                                .map(Item::cell),
                        game.overlays().stream().map(Overlay::cell))
                .flatMap(cells -> cells)
                .collect(Collectors.toSet());
    }

    /** What kills was there a step before, or was announced. Only another head or a pushed crate can come sooner. */
    private static void assertNoAmbush(GameView game, Set<Cell> warned, Set<Cell> aStepBefore) {
        for (SnakeView snake : game.snakes()) {
            Hazard cause = snake.killedBy().orElse(Hazard.EDGE);
            Cell ahead = game.board().beyond(snake.head(), snake.heading());
            if (cause.equals(Mines.BLOWN_UP) || cause.equals(Flood.DROWNED)) {
                assertThat(aStepBefore).as("warned of %s", cause).containsAnyOf(snake.head(), ahead);
            } else if (!Set.of(Hazard.EDGE, Hazard.OWN_BODY, Hazard.OTHER_SNAKE, Hunger.STARVED)
                    .contains(cause)) {
                boolean isPushed = cause.equals(Hazard.WALL)
                        && warned.contains(ahead)
                        && game.snakes().size() > 1;
                assertThat(aStepBefore.contains(ahead) || isPushed || game.has(Crates.CRATE, ahead))
                        .as("warned of %s on %s", cause, ahead)
                        .isTrue();
            }
        }
    }

    private static void assertBodies(GameView game, Set<TwistType> twists) {
        List<Cell> solid = bodies(game).stream()
                .filter(cell -> !twists.contains(Peaceful.TYPE))
                .filter(cell -> !twists.contains(Cheese.TYPE) || (cell.x() + cell.y()) % 2 == 0)
                .toList();
        assertThat(Set.copyOf(solid)).hasSameSizeAs(solid);
        assertThat(bodies(game)).noneMatch(game::hasWall).allMatch(game::hasBody);
        game.living().forEach(snake -> {
            List<Segment> body = List.copyOf(snake.segments());
            long jumps = IntStream.range(1, body.size())
                    .filter(i -> !game.board()
                            .beyond(body.get(i).cell(), body.get(i - 1).entered())
                            .equals(body.get(i - 1).cell()))
                    .count();
            assertThat(jumps).isLessThanOrEqualTo(twists.contains(Portal.TYPE) ? snake.applesEaten() : 0);
        });
    }

    private static void assertItems(GameView game, Set<TwistType> twists) {
        List<Cell> blocks = game.items().stream()
                .filter(it -> it.is(Wall.BLOCK))
                .map(Item::cell)
                .toList();
        Set<Cell> floor =
                game.board().withWalls(blocks).reachableFrom(game.player().head());

        boolean hasPortalsToOtherRooms = game.room() > floor.size() && twists.contains(Portal.TYPE);
        assertThat(game.apples()).doesNotHaveDuplicates().allMatch(cell -> game.has(ItemType.APPLE, cell));
        if (Collections.disjoint(twists, List.of(Mirror.TYPE, Flood.TYPE)) && !hasPortalsToOtherRooms) {
            assertThat(game.room()).isEqualTo(floor.size());
        }
        assertThat(game.items())
                .noneMatch(it -> game.board().walls().contains(it.cell()))
                .noneMatch(it -> game.hasBody(it.cell()) && it.type() != Statue.MORTAR);
    }

    /** A marked portal works once, so a snake that takes one leaves the apples of its room behind. */
    private static void assertFoodInReach(GameView game, Setup setup) {
        Set<Cell> inReach = inReach(game, setup.twists());
        List<Cell> sought = game.items().stream()
                .filter(it -> it.type().isFood() || it.is(Keys.KEY))
                .map(Item::cell)
                .toList();
        // With twin, the head can change places with a tail that lies under water. That snake is about to drown.
        boolean isInWater = game.groundAt(game.player().head())
                .filter(it -> it.is(Flood.WATER))
                .isPresent();
        if (game.status() != Status.PLAYING || sought.isEmpty() || isInWater) {
            return;
        }
        var reached = assertThat(inReach).as("in reach on%n%s", AsciiGame.drawing(game));
        if (setup.level()
                .filter(level -> level.markedTwists().contains(Portal.TYPE))
                .isPresent()) {
            reached.containsAnyElementsOf(sought);
        } else {
            reached.containsAll(sought);
        }
    }

    /** Returns the cells that a head can enter in time: without passing a lasting wall or a mine, or through thorns. */
    private static Set<Cell> inReach(GameView game, Set<TwistType> twists) {
        Predicate<Cell> isWall = cell -> ObstaclePlacement.isLastingWall(game, cell) || game.has(Mines.MINE, cell);
        var reached = new HashSet<>(game.living().map(SnakeView::head).toList());
        var frontier = new ArrayDeque<>(reached);
        while (!frontier.isEmpty()) {
            Cell from = frontier.remove();
            for (Direction way : Direction.ALL) {
                Cell cell = game.board().beyond(from, way);
                boolean isClosed = isWall.test(cell)
                        || (twists.contains(Mirror.TYPE)
                                && isWall.test(game.board().size().halfTurned(cell)))
                        || game.obstacleAt(game.player(), cell, way).equals(Optional.of(Thorns.PRICKED));
                if (!isClosed && reached.add(cell) && !game.has(Keys.CHEST, cell)) {
                    frontier.add(cell);
                }
            }
        }
        return reached;
    }

    private static List<Cell> bodies(GameView game) {
        return game.living()
                .flatMap(snake -> snake.segments().stream())
                .map(Segment::cell)
                .toList();
    }
}
