package snakefx.content.arena;

import java.util.List;
import java.util.stream.Stream;
import snakefx.content.twist.SnakeCounters;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** Small food lies everywhere, and a dead snake turns into rich food that fades. */
final class Crumbs implements Twist {
    /** The crumbs differ only in colour. */
    static final List<ItemType> CRUMBS = Stream.of("crumb-1", "crumb-2", "crumb-3")
            .map(id -> food(id, Advice.SEEK, Glyph.bold(". ", Colour.YELLOW))
                    .listedAs("crumb")
                    .withMark(','))
            .toList();

    static final ItemType MORSEL =
            food("morsel", Advice.RACE, Glyph.bold("()", Colour.RED)).withMark('%');
    static final ItemType FADING_MORSEL = food("fading-morsel", Advice.RACE, Glyph.plain("()"))
            .listedAs("morsel")
            .withMark('%');
    static final EventType NIBBLED = new EventType("nibbled");
    static final EventType GREW = new EventType("grew");
    static final TwistType TYPE = new TwistType("crumbs", 130, Crumbs::new)
            .withItems(CRUMBS.toArray(ItemType[]::new))
            .withItems(MORSEL, FADING_MORSEL)
            .withEvents(NIBBLED, GREW)
            .withTraits(TwistType.Trait.UNNAMED);

    /** Food is counted in sixths of a cell. */
    private static final int CELL = 6;

    private static final int CELLS_PER_CRUMB = 28;

    /** Crumbs grow back slowly, so that a crowd cannot fill the board by grazing. */
    private static final int CELLS_PER_NEW_CRUMB = 1200;

    private static final int FADES_AFTER = 70;
    private static final int GONE_AFTER = 95;
    private static final String LAID = "laid";

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final int players;
    private final SnakeCounters eaten;

    private Crumbs(TwistContext context, TwistSpec spec) {
        this.context = context;
        game = context.game();
        rng = context.random("crumbs");
        players = spec.get(ArenaRules.PLAYERS);
        eaten = new SnakeCounters(context);
    }

    /** Lays a crumb, unless its cell is taken. */
    void drop(Cell cell) {
        if (context.isFree(cell)) {
            context.put(new Item(rng.pick(CRUMBS), cell));
        }
    }

    @Override
    public void setUp() {
        scatter(game.board().size().area() / CELLS_PER_CRUMB);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (TYPE.items().contains(item.type())) {
            int sixths = eaten.get(snake) + (isMorsel(item) ? CELL / 2 : CELL / 3);
            context.grow(snake, sixths / CELL);
            eaten.set(snake, sixths % CELL);
            if (snake.index() < players) {
                context.emit(sixths < CELL ? NIBBLED : GREW, item.cell());
            }
        }
    }

    @Override
    public void onDeath(SnakeView snake) {
        eaten.set(snake, 0);
        snake.segments().stream()
                .map(Segment::cell)
                .filter(context::isFree)
                .forEach(cell -> context.put(new Item(MORSEL, cell).withTag(LAID, game.steps())));
    }

    @Override
    public void afterStep() {
        int crumbs = 0;
        for (Item item : game.items()) {
            if (isMorsel(item)) {
                fade(item);
            } else {
                crumbs++;
            }
        }
        int area = game.board().size().area();
        scatter(Math.min(area / CELLS_PER_CRUMB - crumbs, 1 + area / CELLS_PER_NEW_CRUMB));
    }

    private void fade(Item morsel) {
        int age = game.steps() - morsel.tag(LAID);
        if (age == FADES_AFTER) {
            context.put(new Item(FADING_MORSEL, morsel.cell(), morsel.tags()));
        } else if (age >= GONE_AFTER) {
            context.discard(morsel.cell());
        }
    }

    private void scatter(int count) {
        for (int i = 0; i < count; i++) {
            context.drawFree(rng, cell -> true).ifPresent(this::drop);
        }
    }

    private static boolean isMorsel(Item item) {
        return item.is(MORSEL) || item.is(FADING_MORSEL);
    }

    private static ItemType food(String id, Advice advice, Glyph glyph) {
        return ItemType.pickup(id).withAdvice(advice).withGlyph(glyph);
    }
}
