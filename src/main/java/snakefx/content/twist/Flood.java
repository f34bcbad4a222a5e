package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Water takes the board from the outside, one ring of cells at a time. Apples hold it back. */
public final class Flood implements Twist {
    public static final TwistNumber STEPS_APART = new TwistNumber("steps apart", 50);
    public static final TwistNumber STEPS_PER_APPLE = new TwistNumber("steps per apple", 5);

    static final Hazard DROWNED = new Hazard("water");
    static final ItemType WATER = ItemType.ground("water").withHazard(DROWNED).withGlyph(Glyph.bold("~~", Colour.BLUE));
    static final OverlayType RISING =
            OverlayType.on(Anchor.FLOOR, "rising-water").withGlyph(new Glyph("~ ", Colour.BLUE, false));
    static final EventType WARNING = new EventType("water-warning");
    static final EventType ROSE = new EventType("water-rose");
    public static final TwistType TYPE = new TwistType("flood", 22, Flood::new)
            .withItems(WATER)
            .withOverlays(List.of(RISING))
            .withEvents(WARNING, ROSE)
            .withHazards(DROWNED)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD)
            .conflictingWith(Peaceful.TYPE, "drowns");

    private static final int WARNING_STEPS = 10;

    private static final Size LEAST_DRY = new Size(4, 3);

    /** Bounds what each frame and each copy of the game has to go through on a large board. */
    private static final int MOST_WATER = 12_000;

    private final TwistContext context;
    private final TwistSpec spec;
    private final GameView game;
    private final Rng rng;

    /** How many rings lie under water, which is also the number of the next ring, counted from 0. */
    private final Variable<Integer> rings;

    private final Variable<Integer> stepsLeft;
    private final Variable<Boolean> isRising;

    private Flood(TwistContext context, TwistSpec spec) {
        this.context = context;
        this.spec = spec;
        game = context.game();
        rng = context.random("flood");
        rings = context.variable(0);
        // The set-up takes one off.
        stepsLeft = context.variable(spec.get(STEPS_APART) + 1);
        isRising = context.variable(false);
    }

    @Override
    public boolean reserves(Cell cell) {
        return ringOf(cell) < rings.get() + (isRising.get() ? 1 : 0);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.type().isFood()) {
            stepsLeft.set(stepsLeft.get() + spec.get(STEPS_PER_APPLE));
        }
    }

    @Override
    public void afterStep() {
        stepsLeft.set(stepsLeft.get() - 1);
        if (stepsLeft.get() == 0) {
            stepsLeft.set(spec.get(STEPS_APART));
            if (isRising.get() && canRise()) {
                rise();
            }
            isRising.set(false);
        } else if (stepsLeft.get() == WARNING_STEPS && !isRising.get() && canRise()) {
            isRising.set(true);
            context.emit(WARNING, new Cell(game.board().size().width() / 2, rings.get()));
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return isRising.get() ? nextRing().stream().map(cell -> new Overlay(RISING, cell)) : Stream.empty();
    }

    private void rise() {
        List<Cell> ring = nextRing();
        ring.forEach(cell -> context.put(new Item(WATER, cell)));
        context.emit(ROSE, new Cell(game.board().size().width() / 2, rings.get()));
        rings.set(rings.get() + 1);
        isRising.set(false);
        ring.stream()
                .flatMap(cell -> game.itemAt(cell).stream())
                .filter(item -> !item.type().isWall())
                .toList()
                .forEach(this::moveToDryFloor);
        game.living().filter(snake -> reserves(snake.head())).toList().forEach(snake -> context.kill(snake, DROWNED));
    }

    /** What no snake would miss, such as a toadstool, is only taken away. Its twist lays it anew. */
    private void moveToDryFloor(Item item) {
        boolean isWanted =
                item.type().advice() == ItemType.Advice.SEEK || item.type().hasLevelMark();
        Optional<Cell> dry = isWanted
                ? context.drawFree(rng, new ObstaclePlacement(context)::fits)
                        .or(() -> context.drawFree(rng, cell -> true))
                : Optional.empty();
        dry.ifPresentOrElse(cell -> context.move(item.cell(), item.movedTo(cell)), () -> context.discard(item.cell()));
    }

    private boolean canRise() {
        Size size = game.board().size();
        int width = size.width() - 2 * (rings.get() + 1);
        int height = size.height() - 2 * (rings.get() + 1);
        return Math.max(width, height) >= LEAST_DRY.width()
                && Math.min(width, height) >= LEAST_DRY.height()
                && size.area() - width * height <= MOST_WATER
                && nextRing().stream().noneMatch(this::mustStayDry)
                && dryFloorStaysJoined();
    }

    private boolean mustStayDry(Cell cell) {
        return game.has(Keys.DOOR, cell)
                || game.hasGround(Exit.CLOSED, cell)
                || game.hasGround(Exit.OPEN, cell)
                || (game.hasGround(Crates.TARGET, cell) && context.isPlacedByLevel(Crates.TARGET));
    }

    private boolean dryFloorStaysJoined() {
        var closed = new CellSet(game.board().size(), nextRing());
        game.itemsAndGround()
                .map(Item::cell)
                .filter(cell -> ObstaclePlacement.isLastingWall(game, cell))
                .forEach(closed::add);
        CellSet dry = game.reachableByHeads(List.of());
        dry.removeAll(closed);
        return dry.size() >= LEAST_DRY.area()
                && game.board().withWalls(closed).reachableFrom(dry.get(0)).equals(dry);
    }

    /** Returns the floor of the outermost dry ring, in reading order. */
    private List<Cell> nextRing() {
        Size size = game.board().size();
        int near = rings.get();
        int right = size.width() - 1 - near;
        int bottom = size.height() - 1 - near;
        return IntStream.rangeClosed(near, bottom)
                .boxed()
                .flatMap(
                        y -> (y == near || y == bottom ? IntStream.rangeClosed(near, right) : IntStream.of(near, right))
                                .mapToObj(x -> new Cell(x, y)))
                .filter(cell -> !game.board().walls().contains(cell))
                .toList();
    }

    private int ringOf(Cell cell) {
        Cell turned = game.board().size().halfTurned(cell);
        return Math.min(Math.min(cell.x(), cell.y()), Math.min(turned.x(), turned.y()));
    }
}
