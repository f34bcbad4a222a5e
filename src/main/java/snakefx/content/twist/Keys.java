package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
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
import snakefx.engine.twist.TwistType;

/** Each door takes one key to open. Unless a level places them, each apple comes in a chest, which is such a door. */
final class Keys implements Twist {
    static final Hazard LOCKED = new Hazard("lock");
    static final ItemType KEY = ItemType.pickup("key")
            .withLevelMark('k')
            .withGlyph(Glyph.bold("o-", Colour.YELLOW))
            .withAdvice(ItemType.Advice.SEEK);
    static final ItemType DOOR = ItemType.pickup("door")
            .withLevelMark('D')
            .withGlyph(Glyph.bold("||", Colour.YELLOW))
            .withHazard(LOCKED)
            .listedAs("door");
    static final ItemType CHEST = ItemType.food("chest")
            .withMark('D')
            .withHazard(LOCKED)
            .listedAs(DOOR.id())
            .withGlyph(Glyph.bold("[)", Colour.YELLOW));
    static final OverlayType HELD = OverlayType.on(Anchor.HEAD, "held-keys").withGlyph(Glyph.bold(" -", Colour.YELLOW));
    static final EventType TAKEN = new EventType("key-taken");
    static final EventType OPENED = new EventType("door-opened");
    static final TwistType TYPE = new TwistType("key", 15, Keys::new)
            .withItems(KEY, DOOR, CHEST)
            .withOverlays(List.of(HELD))
            .withEvents(TAKEN, OPENED)
            .withHazards(LOCKED)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD, TwistType.Trait.SUITS_PUZZLES_BY_MARKS)
            .conflictingWith(Winged.TYPE, "chest-flies");

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final boolean isMarked;
    private final SnakeCounters held;
    private final OpenFloor open;

    private Keys(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("key");
        isMarked = context.isPlacedByLevel(KEY) || context.isPlacedByLevel(DOOR);
        held = new SnakeCounters(context);
        open = new OpenFloor(context);
    }

    @Override
    public void setUp() {
        afterStep();
    }

    @Override
    public Optional<Hazard> hazardAt(SnakeView snake, Cell cell, Direction heading) {
        return game.itemAt(cell)
                .filter(item -> isLocked(item) && held.get(snake) == 0)
                .map(item -> LOCKED);
    }

    /** An apple must not take the cell of a marked key, which is never replaced. */
    @Override
    public boolean reserves(Cell cell) {
        return open.isShutOff(cell) || game.has(isMarked ? KEY : CHEST, cell);
    }

    @Override
    public int appleCount(int count) {
        return isMarked ? count : count - game.cellsOf(CHEST).size();
    }

    @Override
    public void supplyApple(Runnable layApple) {
        Optional<Cell> chest =
                isMarked ? Optional.empty() : context.drawFree(rng, new ObstaclePlacement(context)::fits);
        chest.ifPresentOrElse(
                cell -> {
                    context.put(new Item(CHEST, cell));
                    layKeyFor(cell);
                },
                layApple);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.is(KEY) || isLocked(item)) {
            held.set(snake, held.get(snake) + (item.is(KEY) ? 1 : -1));
            context.emit(item.is(KEY) ? TAKEN : OPENED, item.cell());
        }
    }

    @Override
    public void onDeath(SnakeView snake) {
        held.set(snake, 0);
    }

    @Override
    public void afterStep() {

        if (isMarked) {
            open.update(() -> game.cellsOf(DOOR));
        } else {
            // A key is lost when its holder dies, or when an apple needs its cell.
            game.cellsOf(CHEST).stream()
                    .skip((long) game.cellsOf(KEY).size() + keysHeld())
                    .forEach(this::layKeyFor);
        }
    }

    @Override
    public boolean isUnwinnable() {
        return isMarked
                && keysHeld() == 0
                && !open.has(item -> item.is(KEY) || Portal.isPaired(item))
                && open.lacksTheGoal();
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living()
                .filter(snake -> held.get(snake) > 0)
                .map(snake -> new Overlay(HELD, snake.head(), held.get(snake)));
    }

    /** Lays a key, or turns the chest into a plain apple if there is no room for one. */
    private void layKeyFor(Cell chest) {
        context.drawFree(rng, cell -> true).ifPresentOrElse(cell -> context.put(new Item(KEY, cell)), () -> {
            context.remove(chest);
            context.layApple(chest);
        });
    }

    private int keysHeld() {
        return game.living().mapToInt(held::get).sum();
    }

    private static boolean isLocked(Item item) {
        return item.is(DOOR) || item.is(CHEST);
    }
}
