package snakefx.content.creature;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.TwistContext;

/** What the creatures of one species may see and do in one step. */
final class Habitat {
    /** A creature takes no notice of a head that is more steps away. A boss notices one from farther. */
    private static final int SIGHT = 16;

    private static final int BOSS_SIGHT = 60;
    private static final int LEAST_LEFT_BY_A_CUT = 3;

    final Terrain terrain;
    final Rng rng;
    private final Species species;
    private final TwistContext context;
    private final GameView game;
    private final Warnings warnings;
    private final List<Creature> added = new ArrayList<>();
    private @Nullable GridSearch fromHeads;

    Habitat(Species species, TwistContext context, Rng rng, Warnings warnings) {
        this.species = species;
        this.context = context;
        this.rng = rng;
        this.warnings = warnings;
        game = context.game();
        terrain = new Terrain(game);
    }

    /** Returns the nearest snake, if a head is in the creature's sight and in its room. */
    Optional<SnakeView> prey(Creature creature) {
        return game.living()
                .min(Comparator.comparingInt(snake -> game.board().distance(snake.head(), creature.cell())))
                .filter(any -> distanceToHeads(creature.cell()) <= sight() && stepsToHeads(creature.cell()) <= sight());
    }

    int distanceToHeads(Cell cell) {
        return context.distanceToHeads(cell);
    }

    /** Returns the steps over the floor from a cell to the nearest head, or a huge number if it is out of sight. */
    int stepsToHeads(Cell cell) {
        return fromHeads().stepsTo(game.board().size().indexOf(cell));
    }

    /**
     * Draws an empty cell that fits, some steps from the nearest head. It comes nearer if there is none so far away.
     */
    Optional<Cell> spot(int nearest, int farthest, Predicate<Cell> fits) {
        List<Cell> spots = fromHeads()
                .cells()
                .filter(cell ->
                        fromHeads().stepsTo(cell) >= nearest && fromHeads().stepsTo(cell) <= farthest)
                .mapToObj(game.board().size()::cellAt)
                .filter(terrain::isEmpty)
                .filter(fits)
                .toList();
        if (spots.isEmpty()) {
            return nearest > 1 ? spot(1, sight(), fits) : Optional.empty();
        }
        return Optional.of(rng.pick(spots));
    }

    /** Returns a path made longer by the shortest way to a head, over cells that fit, as far as there is such a way. */
    List<Cell> extend(Creature hunter, int length, Predicate<Cell> fits) {
        var path = new ArrayList<>(hunter.marked());
        while (path.size() < length) {
            Cell end = path.isEmpty() ? hunter.cell() : path.get(path.size() - 1);
            Optional<Cell> next = Terrain.waysFrom(hunter.facing()).stream()
                    .map(way -> terrain.beside(end, way))
                    .filter(cell ->
                            terrain.isFloor(cell) && !path.contains(cell) && !hunter.standsOn(cell) && fits.test(cell))
                    .min(Comparator.comparingInt(this::stepsToHeads));
            if (next.isEmpty()) {
                break;
            }
            path.add(next.get());
        }
        return path;
    }

    boolean isAnnounced(Cell cell) {
        return warnings.always(creature -> creature.threatens(cell));
    }

    /**
     * Returns whether a cell is beside a creature that only a coil catches, or beside the place of one that is yet to
     * come.
     */
    boolean liesOnARing(Cell cell) {
        return game.board().squareRound(cell).stream()
                .anyMatch(near -> context.twists(Population.class).stream().anyMatch(others -> others.reserves(near))
                        || game.itemAt(near)
                                .filter(item -> item.type().advice() == ItemType.Advice.ENCIRCLE)
                                .isPresent());
    }

    /** Hurts each head on those of some cells that were announced in time, and returns whether any cell has a head. */
    boolean strike(List<Cell> cells) {
        List<SnakeView> hit =
                game.living().filter(snake -> cells.contains(snake.head())).toList();
        hit.stream().filter(snake -> isAnnounced(snake.head())).forEach(snake -> context.kill(snake, species.hazard()));
        return !hit.isEmpty();
    }

    /** Cuts each body that lies on some announced cells, and returns whether any was cut. */
    boolean cut(List<Cell> cells) {
        boolean hasCut = false;
        for (SnakeView snake :
                game.living().filter(it -> !context.isShielded(it)).toList()) {
            int left = (int) Math.max(
                    LEAST_LEFT_BY_A_CUT,
                    snake.segments().stream()
                            .takeWhile(part -> !cells.contains(part.cell()) || !isAnnounced(part.cell()))
                            .count());
            if (left < snake.length()) {
                context.cut(snake, left);
                hasCut = true;
            }
        }
        return hasCut;
    }

    /** Cracks the pillars among some cells, and returns whether there were any. */
    boolean crack(List<Cell> cells) {
        return Pillars.crack(cells, context);
    }

    boolean hasPillars() {
        return Pillars.areLeft(game);
    }

    /** Brings another creature of this species into the game at the end of the step. */
    void add(Creature creature) {
        added.add(creature);
    }

    List<Creature> added() {
        return added;
    }

    void emit(EventType type, Cell cell) {
        context.emit(type, cell);
    }

    int hits() {
        return species.catchesIn(game);
    }

    Boss boss() {
        return species.boss().orElseThrow();
    }

    /** Returns a boss's phase, counted from 0. */
    int phase() {
        return boss().phase(hits());
    }

    private int sight() {
        return species.boss().isPresent() ? BOSS_SIGHT : SIGHT;
    }

    private GridSearch fromHeads() {
        if (fromHeads == null) {
            Size size = game.board().size();
            fromHeads = new GridSearch(
                            game.board(),
                            (from, to, way, steps) -> steps <= sight() && terrain.isFloor(size.cellAt(to)))
                    .from(game.living().map(SnakeView::head).toList())
                    .toEnd();
        }
        return fromHeads;
    }
}
