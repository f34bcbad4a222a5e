package snakefx.content.perk;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** What the snake loses stays for a while as a wall for creatures, which is also safe from their blows. */
record OldSkin(PerkContext perk) implements Twist {
    private static final String GONE_AT = "gone at";
    private static final ItemType SKIN =
            ItemType.ground("old-skin").withMark('"').withGlyph(Glyph.plain("''"));
    static final Perk PERK =
            Perk.of("old-skin", 313, Family.SCALE, OldSkin::new).with(twist -> twist.withItems(SKIN));

    private static final int STEPS = 30;

    @Override
    public void onCut(SnakeView snake, List<Cell> lost) {
        lost.stream()
                .filter(cell -> perk.game().groundAt(cell).isEmpty())
                .forEach(cell -> perk.context()
                        .put(new Item(SKIN, cell).withTag(GONE_AT, perk.game().steps() + STEPS)));
        perk.fire(snake.tail());
    }

    @Override
    public void afterStep() {
        perk.game().ground().stream()
                .filter(ground ->
                        ground.is(SKIN) && ground.tag(GONE_AT) == perk.game().steps())
                .forEach(skin -> perk.context().removeGround(skin.cell()));
    }
}
