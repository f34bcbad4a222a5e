package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** The tail stays where it is, until an apple draws it in. */
final class Trail implements Twist {
    static final OverlayType PIN = OverlayType.on(Anchor.TAIL, "trail-pin").withGlyph(Glyph.bold("[+", Colour.YELLOW));
    static final EventType DRAWN_IN = new EventType("trail-drawn-in");
    private static final String WALLED_IN = "walled-in";
    static final TwistType TYPE = new TwistType("trail", 24, Trail::new)
            .withOverlays(List.of(PIN))
            .withEvents(DRAWN_IN)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD)
            .conflictingWith(Peaceful.TYPE, "fills-itself")
            .conflictingWith(Crates.TYPE, WALLED_IN)
            .conflictingWith(Keys.TYPE, WALLED_IN)
            .conflictingWith(Mirror.TYPE, "two-trails")
            .conflictingWith(Hunger.TYPE, "always-grows");

    /** On a huge board, the search for what the heads can reach runs only once in this many steps. */
    private static final int HUGE_BOARD_STEPS = 16;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;

    /** The length that each snake would have without this twist. */
    private final SnakeCounters lengths;

    private Trail(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("trail");
        lengths = new SnakeCounters(context);
    }

    @Override
    public void setUp() {
        game.snakes().forEach(snake -> lengths.set(snake, snake.fullLength()));
    }

    @Override
    public boolean keepsTail(SnakeView snake) {
        return true;
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.type().isFood()) {
            lengths.set(snake, lengths.get(snake) + 1);
            context.emit(DRAWN_IN, snake.tail());
            context.shorten(snake, lengths.get(snake));
        }
    }

    @Override
    public void afterStep() {
        // A blast can cut more than the trail off, and a rival can come back shorter.
        game.snakes().forEach(snake -> lengths.set(snake, Math.min(lengths.get(snake), snake.fullLength())));
        if (!game.board().size().isHuge() || game.steps() % HUGE_BOARD_STEPS == 0) {
            CellSet reachable = reachable();
            for (Cell apple : game.apples()) {
                if (!reachable.contains(apple)) {
                    context.drawFreeAmong(rng, reachable, cell -> true)
                            .ifPresent(cell -> context.move(
                                    apple, game.itemAt(apple).orElseThrow().movedTo(cell)));
                }
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living().map(snake -> new Overlay(PIN, snake.tail()));
    }

    private CellSet reachable() {
        var closed = new CellSet(game.board().size());
        game.living()
                .flatMap(snake -> snake.segments().stream())
                .map(Segment::cell)
                .filter(cell -> !game.isCrossable(cell))
                .forEach(closed::add);
        game.itemsAndGround().map(Item::cell).filter(game::hasWall).forEach(closed::add);
        return game.reachableByHeads(closed);
    }
}
