package snakefx.mode.twist;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.Arena;
import snakefx.engine.Cell;
import snakefx.engine.GameView;
import snakefx.engine.Segment;
import snakefx.engine.Thing;
import snakefx.engine.Twist;

/** After each apple, the cells that the body covers turn to stone as it leaves them. Stones crumble in time. */
final class Statue implements Twist {
    private static final int CRACKS_AFTER = 48;
    private static final int CRUMBLES_AFTER = 60;

    private record Stone(Cell cell, int setAt) {}

    private final Arena arena;
    private final GameView game;
    private final List<Cell> marked = new ArrayList<>();
    private final List<Stone> stones = new ArrayList<>();

    Statue(Arena arena) {
        this.arena = arena;
        this.game = arena.game();
    }

    @Override
    public void took(int snake, Thing thing) {
        if (thing.kind() == Thing.Kind.APPLE) {
            for (Segment segment : game.snakes().get(snake).segments()) {
                if (!game.has(Thing.Kind.MORTAR, segment.cell())) {
                    marked.add(segment.cell());
                    arena.put(new Thing(Thing.Kind.MORTAR, segment.cell()));
                }
            }
        }
    }

    @Override
    public void settle() {
        marked.removeIf(this::sets);
        stones.removeIf(this::crumbles);
    }

    private boolean sets(Cell cell) {
        if (game.hasBody(cell)) {
            return false;
        }
        stones.add(new Stone(cell, game.steps()));
        arena.put(new Thing(Thing.Kind.STONE, cell));
        return true;
    }

    private boolean crumbles(Stone stone) {
        int age = game.steps() - stone.setAt();
        if (age == CRACKS_AFTER) {
            arena.put(new Thing(Thing.Kind.CRACKED_STONE, stone.cell()));
        } else if (age == CRUMBLES_AFTER) {
            arena.remove(stone.cell());
        }
        return age == CRUMBLES_AFTER;
    }
}
