package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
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
import snakefx.engine.twist.Variable;

/** A toadstool moves whenever an apple is eaten. For a while after a snake eats it, each key means its opposite. */
public final class Poison implements Twist {
    static final ItemType TOADSTOOL =
            ItemType.pickup("toadstool").withMark('!').withGlyph(Glyph.bold("!!", Colour.MAGENTA));
    static final OverlayType DIZZINESS =
            OverlayType.on(Anchor.HEAD, "dizziness").withGlyph(steps -> Glyph.bold("?" + steps % 10, Colour.MAGENTA));
    static final EventType SICK = new EventType("sick");
    public static final TwistType TYPE = new TwistType("poison", 6, Poison::new)
            .withItems(TOADSTOOL)
            .withOverlays(List.of(DIZZINESS))
            .withEvents(SICK);

    private static final int DIZZY_STEPS = 10;

    /** Lets the player see the toadstool before a head reaches it. */
    private static final int CLEAR_OF_HEADS = 2;

    /** Keeps the toadstool near an apple, where it is in the player's way. */
    private static final int NEAR_AN_APPLE = 3;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final SnakeCounters dizzySteps;
    private final Variable<Optional<Cell>> place;

    private Poison(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("poison");
        dizzySteps = new SnakeCounters(context);
        place = context.variable(Optional.empty());
    }

    @Override
    public Direction translateKey(SnakeView snake, Direction key) {
        return dizzySteps.get(snake) > 0 ? key.opposite() : key;
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.is(TOADSTOOL)) {
            // The end of this same step takes one off.
            dizzySteps.set(snake, DIZZY_STEPS + 1);
            context.emit(SICK, item.cell());
        } else if (item.type().isFood()) {
            toadstool().ifPresent(context::remove);
        }
    }

    @Override
    public void afterStep() {
        game.snakes().forEach(snake -> dizzySteps.set(snake, Math.max(0, dizzySteps.get(snake) - 1)));
        if (toadstool().isEmpty()) {
            Predicate<Cell> inSight = cell -> context.distanceToHeads(cell) > CLEAR_OF_HEADS;
            // Nearness does not count across an edge, even if it wraps.
            CellSet nearApples = game.board().withEdges(Edges.SOLID).within(NEAR_AN_APPLE, game.apples());
            place.set(context.drawFreeAmong(rng, nearApples, inSight).or(() -> context.drawFree(rng, inSight)));
            place.get().ifPresent(cell -> context.put(new Item(TOADSTOOL, cell)));
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living()
                .filter(snake -> dizzySteps.get(snake) > 0)
                .map(snake -> new Overlay(DIZZINESS, snake.head(), dizzySteps.get(snake)));
    }

    /** Returns the toadstool's cell. It is empty once the toadstool is eaten, or has given its cell to an apple. */
    private Optional<Cell> toadstool() {
        return place.get().filter(cell -> game.has(TOADSTOOL, cell));
    }
}
