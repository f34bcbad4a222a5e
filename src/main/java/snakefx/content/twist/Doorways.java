package snakefx.content.twist;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/**
 * Doorways, gates and bars part a level into rooms. Random items fall in the room of a head, which always has its
 * apples.
 */
public final class Doorways implements Twist {
    /** Ground that a snake crosses and a creature does not. */
    public static final ItemType DOORWAY =
            ItemType.ground("doorway").withMark(' ').withGlyph(Glyph.plain(": "));

    public static final TwistType TYPE = new TwistType("doorways", 112, Doorways::new)
            .withItems(DOORWAY)
            .withTraits(TwistType.Trait.UNNAMED, TwistType.Trait.SUITS_PUZZLES);

    private final TwistContext context;
    private final GameView game;
    private final OpenFloor room;

    private Doorways(TwistContext context) {
        this.context = context;
        game = context.game();
        room = new OpenFloor(context);
    }

    @Override
    public void setUp() {
        afterStep();
    }

    @Override
    public boolean reserves(Cell cell) {
        return room.isShutOff(cell);
    }

    @Override
    public int appleCount(int count) {
        return count == 0
                ? 0
                : count + (int) game.apples().stream().filter(room::isShutOff).count();
    }

    /** A head in a doorway is in no room yet. */
    @Override
    public void afterStep() {
        List<Cell> barriers = context.levelItems().stream()
                .filter(item -> item.is(DOORWAY) || item.type().isWall())
                .map(Item::cell)
                .toList();
        if (game.living().noneMatch(snake -> barriers.contains(snake.head()))) {
            room.update(() -> barriers);
        }
    }
}
