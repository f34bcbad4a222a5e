package snakefx.content.twist;

import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** The 1st, 3rd, 5th and every further odd apple each drop a block for good. */
public final class Wall implements Twist {
    static final ItemType BLOCK = ItemType.lastingWall("block").withGlyph(Glyph.bold("##", Colour.INHERIT));
    public static final TwistType TYPE = new TwistType("wall", 1, Wall::new).withItems(BLOCK);

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final Variable<Integer> dropped;
    private final Variable<Integer> blocks;

    private Wall(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("wall");
        dropped = context.variable(0);
        blocks = context.variable(0);
    }

    @Override
    public int room(int room) {
        return room - blocks.get();
    }

    @Override
    public void afterStep() {
        var placement = new ObstaclePlacement(context);
        while (dropped.get() < (game.applesEaten() + 1) / 2) {
            dropped.set(dropped.get() + 1);
            context.drawFree(rng, cell -> !touchesBlock(cell) && placement.fits(cell))
                    .ifPresent(cell -> {
                        context.put(new Item(BLOCK, cell));
                        blocks.set(blocks.get() + 1);
                    });
        }
    }

    /** Corners count as touching. */
    private boolean touchesBlock(Cell cell) {
        return game.board().squareRound(cell).stream().anyMatch(neighbour -> game.has(BLOCK, neighbour));
    }
}
