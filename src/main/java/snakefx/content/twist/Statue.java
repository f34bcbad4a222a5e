package snakefx.content.twist;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Segment;

/** After each apple, the cells that the body covers turn to stone as it leaves them. Stones crumble in time. */
final class Statue implements Twist {
    private static final int CRACKS_AFTER = 48;
    private static final int CRUMBLES_AFTER = 60;

    private record Stone(Cell cell, int setAt) {}

    private final TwistContext context;
    private final GameView game;
    private final List<Cell> marked = new ArrayList<>();
    private final List<Stone> stones = new ArrayList<>();

    Statue(TwistContext context) {
        this.context = context;
        this.game = context.game();
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        if (thing.kind() == Item.Kind.APPLE) {
            for (Segment segment : game.snakes().get(snake).segments()) {
                if (!game.has(Item.Kind.MORTAR, segment.cell())) {
                    marked.add(segment.cell());
                    context.put(new Item(Item.Kind.MORTAR, segment.cell()));
                }
            }
        }
    }

    @Override
    public void afterStep() {
        marked.removeIf(this::sets);
        stones.removeIf(this::crumbles);
    }

    private boolean sets(Cell cell) {
        if (game.hasBody(cell)) {
            return false;
        }
        stones.add(new Stone(cell, game.steps()));
        context.put(new Item(Item.Kind.STONE, cell));
        return true;
    }

    private boolean crumbles(Stone stone) {
        int age = game.steps() - stone.setAt();
        if (age == CRACKS_AFTER) {
            context.put(new Item(Item.Kind.CRACKED_STONE, stone.cell()));
        } else if (age == CRUMBLES_AFTER) {
            context.remove(stone.cell());
        }
        return age == CRUMBLES_AFTER;
    }
}
