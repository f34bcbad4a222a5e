package snakefx.content.perk;

import snakefx.engine.state.Glyph;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** Each room has an apple that is worth four, and soon rots. */
final class GoldenApple implements Twist {
    private static final ItemType FRESH = apple("golden-apple");
    private static final ItemType ROTTING = apple("rotting-apple");
    static final Perk PERK = Perk.of("golden-apple", 324, Family.FORAGE, GoldenApple::new)
            .with(twist -> twist.withItems(FRESH, ROTTING));

    private static final int FRESH_STEPS = 45;
    private static final int STEPS = 65;

    private final PerkContext perk;
    private final Rng rng;

    private GoldenApple(PerkContext perk) {
        this.perk = perk;
        rng = perk.context().random("golden apple");
    }

    @Override
    public void setUp() {
        perk.scatter(FRESH, rng, any -> true);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.is(FRESH) || item.is(ROTTING)) {
            perk.fire(item.cell());
        }
    }

    @Override
    public void afterStep() {
        if (perk.game().steps() == FRESH_STEPS) {
            perk.game().cellsOf(FRESH).forEach(cell -> perk.context().put(new Item(ROTTING, cell)));
        } else if (perk.game().steps() == STEPS) {
            perk.game().cellsOf(ROTTING).forEach(perk.context()::discard);
        }
    }

    private static ItemType apple(String id) {
        return ItemType.food(id).worth(4, 4).withMark('$').withGlyph(Glyph.bold("()", Glyph.Colour.YELLOW));
    }
}
