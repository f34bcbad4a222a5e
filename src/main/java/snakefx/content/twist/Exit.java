package snakefx.content.twist;

import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Opens a level's exit. It works as a twist does, but a goal brings it and no player chooses it. */
public final class Exit implements Twist {
    public static final ItemType CLOSED =
            ItemType.ground("exit").withLevelMark('E').withGlyph(Glyph.plain("__"));
    public static final ItemType OPEN = ItemType.ground("open-exit")
            .withMark('E')
            .listedAs(CLOSED.id())
            .withGlyph(Glyph.bold("EX", Colour.GREEN))
            .withAdvice(ItemType.Advice.SEEK);
    static final EventType OPENED = new EventType("exit-opened");
    public static final TwistType TYPE = new TwistType("opening-exit", 100, Exit::new)
            .withItems(CLOSED, OPEN)
            .withEvents(OPENED)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD);

    private final TwistContext context;
    private final Variable<Boolean> isOpen;

    private Exit(TwistContext context) {
        this.context = context;
        isOpen = context.variable(false);
    }

    @Override
    public void afterStep() {
        GameView game = context.game();
        if (!isOpen.get() && game.goal().opensExit(game)) {
            isOpen.set(true);
            for (Cell exit : game.cellsOf(CLOSED)) {
                context.put(new Item(OPEN, exit));
                context.emit(OPENED, exit);
            }
        }
    }
}
