package snakefx.content.twist;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import snakefx.common.Range;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Apples come in crates. A head pushes a crate one cell at a time, and on a target it becomes an apple. */
final class Crates implements Twist {
    static final ItemType TARGET =
            ItemType.ground("target").withLevelMark('x').withGlyph(Glyph.bold("<>", Colour.YELLOW));
    static final ItemType CRATE =
            ItemType.pushable("crate", TARGET).withLevelMark('o').withGlyph(Glyph.bold("|X", Colour.YELLOW));
    static final EventType OPENED = new EventType("crate-opened");
    static final EventType BROKE = new EventType("crate-broke");
    static final TwistType TYPE = new TwistType("crates", 14, Crates::new)
            .withItems(CRATE, TARGET)
            .withEvents(OPENED, BROKE)
            .withTraits(TwistType.Trait.SUITS_PUZZLES_BY_MARKS);

    /** A random target lies this many pushes from its crate, so that a pair is neither trivial nor a chore. */
    private static final Range PUSHES = new Range(2, 6);

    /** Bounds the search for crates that jam one another, which could otherwise take exponential time. */
    private static final int LARGEST_JAM = 6;
    /** A crate that can be pushed to more cells than this counts as not stuck, so that the search stays short. */
    private static final int LONGEST_SEARCH = 4096;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final boolean isMarked;

    /** How many marked crates can no longer reach a target. It is worked out only when a crate has moved. */
    private final Variable<Optional<Long>> stuck;

    private Crates(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("crates");
        isMarked = context.isPlacedByLevel(CRATE) || context.isPlacedByLevel(TARGET);
        stuck = context.variable(Optional.empty());
    }

    @Override
    public int appleCount(int count) {
        return count - game.cellsOf(CRATE).size();
    }

    @Override
    public void supplyApple(Runnable layApple) {
        var placement = new ObstaclePlacement(context);
        Optional<Cell> crate = isMarked
                ? Optional.empty()
                : context.drawFree(
                        rng,
                        cell -> isInTheOpen(cell)
                                && placement.fits(cell)
                                && !targetsFor(cell).isEmpty());
        crate.ifPresentOrElse(
                cell -> {
                    context.put(new Item(TARGET, rng.pick(targetsFor(cell))));
                    context.put(new Item(CRATE, cell));
                },
                layApple);
    }

    @Override
    public void onItemPushed(Item item) {
        Cell cell = item.cell();
        stuck.set(Optional.empty());
        if (item.is(CRATE) && game.hasGround(TARGET, cell)) {
            context.remove(cell);
            context.removeGround(cell);
            context.layApple(cell);
            context.emit(OPENED, cell);
        } else if (item.is(CRATE)
                && !isMarked
                && Direction.ALL.stream()
                        .anyMatch(way -> isWallOrEdge(game.board().beyond(cell, way)))) {
            breakPair(cell);
        }
    }

    /** A random crate that is jammed or walled off from its target would otherwise keep its apple for good. */
    @Override
    public void afterStep() {
        if (!isMarked) {
            game.cellsOf(CRATE).stream()
                    .filter(crate -> isJammed(crate, Set.of()) || (mayBeStuck(crate) && !canReachATarget(crate)))
                    .findFirst()
                    .ifPresent(this::breakPair);
        } else if (stuck.get().isEmpty()) {
            stuck.set(Optional.of(game.cellsOf(CRATE).stream()
                    .filter(crate -> isJammed(crate, Set.of()) || !canReachATarget(crate))
                    .count()));
        }
    }

    @Override
    public boolean isUnwinnable() {
        return stuck.get()
                .filter(count ->
                        (count > 0 && game.goal().required(game).stream().anyMatch(item -> item.is(CRATE)))
                                || (count == game.cellsOf(CRATE).size()
                                        && game.goal().needsFood(game)
                                        && game.apples().isEmpty()
                                        && !game.applesMayAppear()))
                .isPresent();
    }

    /** This quick test spares nearly every crate a search in each step. */
    private boolean mayBeStuck(Cell crate) {
        return Direction.ALL.stream().anyMatch(way -> lastingFloor(crate, way).isEmpty());
    }

    private void breakPair(Cell crate) {
        context.remove(crate);
        context.emit(BROKE, crate);
        game.cellsOf(TARGET).stream()
                .min(Comparator.comparingInt(target -> game.board().distance(crate, target)))
                .ifPresent(context::removeGround);
    }

    /** Returns the free cells to which a crate could be pushed in a few moves, without coming next to a wall. */
    private List<Cell> targetsFor(Cell crate) {
        Size size = game.board().size();
        GridSearch search = new GridSearch(
                        game.board(), (from, to, way, pushes) -> pushes <= PUSHES.max() && isInTheOpen(size.cellAt(to)))
                .from(List.of(crate))
                .toEnd();
        return search.cells()
                .filter(cell -> PUSHES.contains(search.stepsTo(cell)))
                .mapToObj(size::cellAt)
                .filter(context::isFree)
                .toList();
    }

    private boolean canReachATarget(Cell crate) {
        Size size = game.board().size();
        var search = new GridSearch(
                game.board(),
                (from, to, way, pushes) ->
                        lastingFloor(size.cellAt(from), way.opposite()).isPresent()
                                && lastingFloor(size.cellAt(from), way).isPresent());
        return search.from(List.of(crate))
                .until(next -> search.size() > LONGEST_SEARCH || game.hasGround(TARGET, size.cellAt(next)))
                .isStopped();
    }

    /**
     * Returns whether a crate can never move again. That is so if, along each axis, it lies beside a lasting wall, a
     * solid edge or another such crate.
     *
     * @param assumed the crates that count as jammed, because the question is being asked about them already
     */
    private boolean isJammed(Cell crate, Set<Cell> assumed) {
        // Nearly every crate has room at both sides, and this is asked of each one in every step.
        if (context.isFree(crate.towards(Direction.LEFT, 1)) && context.isFree(crate.towards(Direction.RIGHT, 1))) {
            return false;
        }
        var withThis = new HashSet<>(assumed);
        withThis.add(crate);
        Predicate<Direction> isHeld = way -> lastingFloor(crate, way)
                .map(cell -> withThis.contains(cell)
                        || (game.has(CRATE, cell) && withThis.size() < LARGEST_JAM && isJammed(cell, withThis)))
                .orElse(true);
        return (isHeld.test(Direction.LEFT) || isHeld.test(Direction.RIGHT))
                && (isHeld.test(Direction.UP) || isHeld.test(Direction.DOWN));
    }

    private Optional<Cell> lastingFloor(Cell from, Direction way) {
        return Optional.of(game.board().beyond(from, way)).filter(cell -> !ObstaclePlacement.isLastingWall(game, cell));
    }

    /** Returns whether neither a cell nor any of the eight round it is a wall or lies past a solid edge. */
    private boolean isInTheOpen(Cell cell) {
        Board board = game.board();
        return !isWallOrEdge(cell)
                && Direction.ALL.stream()
                        .noneMatch(way -> isWallOrEdge(board.beyond(cell, way))
                                || isWallOrEdge(board.beyond(board.beyond(cell, way), way.clockwise())));
    }

    private boolean isWallOrEdge(Cell cell) {
        return !game.board().size().contains(cell) || game.hasWall(cell);
    }
}
