package snakefx.content.twist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** A head that closes a ring catches what lies inside it. Walls and other snakes may be part of the ring. */
public final class Coil implements Twist {
    /** The factor by which the step after a catch is longer, since a ring ends facing danger. */
    public static final TwistNumber SLOWDOWN = new TwistNumber("slowdown", 3);

    /** What is caught in a coil gives this many times as much. */
    public static final int FACTOR = 2;

    static final TwistNumber MOST_CELLS = new TwistNumber("most cells", 16);
    static final OverlayType FLASH =
            OverlayType.on(Anchor.FLOOR, "coil-flash").withGlyph(Glyph.bold("++", Colour.YELLOW));
    public static final EventType CAUGHT = new EventType("coil-caught");
    public static final TwistType TYPE = new TwistType("coil", 25, Coil::new)
            .withOverlays(List.of(FLASH))
            .withEvents(CAUGHT)
            .conflictingWith(Mirror.TYPE, "out-of-step");

    /** A ring in the open takes 7 cells. */
    static final int START_LENGTH = 8;

    /** The cells of the coils that caught something in a step. */
    private record Flash(int step, List<Cell> cells) {}

    private final TwistContext context;
    private final TwistSpec spec;
    private final GameView game;
    private final Variable<Flash> flash;

    private Coil(TwistContext context, TwistSpec spec) {
        this.context = context;
        this.spec = spec;
        game = context.game();
        flash = context.variable(new Flash(0, List.of()));
    }

    @Override
    public int startLength(int length) {
        return Math.max(length, START_LENGTH);
    }

    /** If two snakes close one ring at once, the head that comes first in reading order has it. */
    @Override
    public void settle(List<SnakeView> moved) {
        moved.stream()
                .filter(spec::isFor)
                .sorted(Comparator.comparingInt(snake -> game.board().size().indexOf(enteredBy(snake))))
                .forEach(snake -> coilsOf(snake).forEach(coil -> catchIn(coil, snake)));
    }

    @Override
    public Stream<Overlay> overlays() {
        return flashing().map(cell -> new Overlay(FLASH, cell));
    }

    /** Returns the small parts that would be cut off if a snake also lay on an open cell. */
    public List<List<Cell>> coilsAcross(Cell gap, SnakeView snake) {
        return isOpen(gap) ? smallParts(gap, snake) : List.of();
    }

    /** Returns the coils that a snake's head closes where it now is. */
    public List<List<Cell>> coilsOf(SnakeView snake) {
        Cell head = enteredBy(snake);
        return liesOnABody(head) ? List.of() : smallParts(head, snake);
    }

    /** Returns the small parts that a cell cuts off. Of equally large parts, none is the smaller. */
    private List<List<Cell>> smallParts(Cell closing, SnakeView snake) {
        var parts = new ArrayList<List<Cell>>();
        for (Direction way : Direction.ALL) {
            Cell beside = game.board().beyond(closing, way);
            if (isOpen(beside) && parts.stream().noneMatch(part -> part.contains(beside))) {
                parts.add(partAround(beside, closing));
            }
        }
        int largest = parts.stream().mapToInt(List::size).max().orElse(0);
        return parts.stream()
                .filter(part -> part.size() < largest && part.size() <= Math.min(snake.length(), spec.get(MOST_CELLS)))
                .toList();
    }

    /** Returns the open cells that are joined to one, or enough of them to show that they are too many for a coil. */
    private List<Cell> partAround(Cell cell, Cell closing) {
        Size size = game.board().size();
        var search = new GridSearch(
                game.board(), (from, to, way, steps) -> to != size.indexOf(closing) && isOpen(size.cellAt(to)));
        return search.from(List.of(cell))
                .until(next -> search.size() > spec.get(MOST_CELLS))
                .cells()
                .mapToObj(size::cellAt)
                .toList();
    }

    /** Lets a snake take what lies in a coil, and returns whether that was anything. */
    public boolean catchIn(List<Cell> coil, SnakeView snake) {
        List<Cell> apples =
                coil.stream().filter(cell -> game.has(ItemType.APPLE, cell)).toList();
        // Eating one apple of a pair takes the other away.
        apples.forEach(cell -> game.itemAt(cell).ifPresent(apple -> context.feed(snake, apple, FACTOR)));
        boolean hasCaught = context.enclose(snake, coil) || !apples.isEmpty();
        if (hasCaught) {
            flash.set(new Flash(
                    game.steps(), Stream.concat(flashing(), coil.stream()).toList()));
            context.slowNextStep(spec.get(SLOWDOWN));
            context.emit(CAUGHT, (apples.isEmpty() ? coil : apples).get(0));
        }
        return hasCaught;
    }

    /** Returns whether a coil has caught something in this step. */
    public boolean hasCaught() {
        return flashing().findAny().isPresent();
    }

    private Stream<Cell> flashing() {
        return flash.get().step() == game.steps() ? flash.get().cells().stream() : Stream.empty();
    }

    private boolean isOpen(Cell cell) {
        return game.board().size().contains(cell) && !game.hasBody(cell) && !game.hasWall(cell);
    }

    /** A head that crosses a body parts nothing, since its cell was closed already. */
    private boolean liesOnABody(Cell head) {
        return game.isCrossable(head)
                && game.living()
                                .flatMap(snake -> snake.segments().stream())
                                .filter(segment -> segment.cell().equals(head))
                                .count()
                        > 1;
    }

    /** Returns the cell that a snake has moved onto, which is its tail's if it has turned round since. */
    private static Cell enteredBy(SnakeView snake) {
        return snake.advanced() > 0 ? snake.head() : snake.tail();
    }
}
