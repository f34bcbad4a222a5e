package snakefx.content.twist;

import java.util.List;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** Opens the burrows of an expedition's room once its task is done. */
public record Burrows(TwistContext context) implements Twist {
    /** The hole that the snake comes out of. */
    public static final ItemType ENTRANCE =
            ItemType.ground("burrow").withMark('U').withGlyph(Glyph.plain("()"));

    public static final ItemType CLOSED =
            ItemType.ground("closed-burrow").withMark('E').withGlyph(Glyph.plain("__"));
    public static final ItemType OPEN = ItemType.ground("open-burrow")
            .withMark('E')
            .withGlyph(Glyph.bold("EX", Colour.GREEN))
            .withAdvice(ItemType.Advice.SEEK);
    public static final EventType OPENED = new EventType("burrows-opened");
    public static final TwistType TYPE = new TwistType("burrows", 122, Burrows::new)
            .withItems(ENTRANCE, CLOSED, OPEN)
            .withEvents(OPENED)
            .withTraits(TwistType.Trait.UNNAMED);

    public static boolean areOpen(GameView game) {
        return game.eventCounts().containsKey(OPENED.id());
    }

    @Override
    public void afterStep() {
        GameView game = context.game();
        if (!areOpen(game) && game.goal().opensExit(game)) {
            List<Item> closed =
                    game.ground().stream().filter(ground -> ground.is(CLOSED)).toList();
            closed.forEach(burrow -> context.put(new Item(OPEN, burrow.cell(), burrow.tags())));
            context.emit(OPENED, closed.get(0).cell());
        }
    }
}
