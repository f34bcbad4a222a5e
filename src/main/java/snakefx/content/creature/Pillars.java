package snakefx.content.creature;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** A pillar is a wall that cracks when a boss charges into it, and falls the second time. */
public final class Pillars implements Twist {
    public static final ItemType PILLAR = pillar("pillar", "[O");

    private static final ItemType CRACKED = pillar("cracked-pillar", "[/");
    private static final EventType HIT = new EventType("pillar-hit", EventType.Force.HEAVY);
    public static final TwistType TYPE = new TwistType("pillars", 113, context -> new Pillars())
            .withItems(PILLAR, CRACKED)
            .withEvents(HIT)
            .withTraits(TwistType.Trait.UNNAMED, TwistType.Trait.SUITS_PUZZLES);

    private Pillars() {}

    static boolean areLeft(GameView game) {
        return game.items().stream().anyMatch(Pillars::isPillar);
    }

    static boolean crack(List<Cell> cells, TwistContext context) {
        List<Item> hit = cells.stream()
                .flatMap(cell -> context.game().itemAt(cell).stream())
                .filter(Pillars::isPillar)
                .toList();
        for (Item pillar : hit) {
            context.discard(pillar.cell());
            if (pillar.is(PILLAR)) {
                context.put(new Item(CRACKED, pillar.cell()));
            }
            context.emit(HIT, pillar.cell());
        }
        return !hit.isEmpty();
    }

    private static boolean isPillar(Item item) {
        return item.is(PILLAR) || item.is(CRACKED);
    }

    private static ItemType pillar(String id, String glyph) {
        return ItemType.wall(id).withGlyph(Glyph.bold(glyph, Colour.CYAN)).withAdvice(Advice.TRAP);
    }
}
