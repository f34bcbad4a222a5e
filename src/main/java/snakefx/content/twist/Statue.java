package snakefx.content.twist;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** After each apple, the cells that the body covers turn to stone as it leaves them. The stones crumble in time. */
final class Statue implements Twist {
    static final Hazard HIT_A_STONE = new Hazard("stone");

    /** Marks a cell under a body that is about to become a stone. */
    static final ItemType MORTAR =
            ItemType.wall("mortar").withHazard(HIT_A_STONE).withGlyph(new Glyph("{}", Colour.CYAN, false));

    static final ItemType STONE = ItemType.wall("stone").withHazard(HIT_A_STONE).withGlyph(Glyph.plain("%%"));
    static final ItemType CRACKED_STONE =
            ItemType.wall("cracked-stone").withHazard(HIT_A_STONE).withGlyph(Glyph.plain("%:"));
    static final TwistType TYPE = new TwistType("statue", 7, Statue::new)
            .withItems(MORTAR, STONE, CRACKED_STONE)
            .withHazards(HIT_A_STONE);

    private static final int CRACKS_AFTER = 48;
    private static final int CRUMBLES_AFTER = 60;

    private record Stone(Cell cell, int age) {}

    private final TwistContext context;
    private final GameView game;
    private final Variable<List<Cell>> marked;
    private final Variable<List<Stone>> stones;

    private Statue(TwistContext context) {
        this.context = context;
        game = context.game();
        marked = context.variable(List.of());
        stones = context.variable(List.of());
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.type().isFood()) {
            var cells = new ArrayList<>(marked.get());
            for (Segment segment : snake.segments()) {
                if (!game.has(MORTAR, segment.cell())) {
                    cells.add(segment.cell());
                    context.put(new Item(MORTAR, segment.cell()));
                }
            }
            marked.set(List.copyOf(cells));
        }
    }

    @Override
    public void afterStep() {
        var standing = new ArrayList<Stone>();
        for (Stone stone : stones.get()) {
            int age = stone.age() + 1;
            if (age == CRACKS_AFTER) {
                context.put(new Item(CRACKED_STONE, stone.cell()));
            }
            if (age == CRUMBLES_AFTER) {
                context.remove(stone.cell());
            } else {
                standing.add(new Stone(stone.cell(), age));
            }
        }
        for (Cell cell : marked.get()) {
            if (!game.hasBody(cell)) {
                standing.add(new Stone(cell, 0));
                context.put(new Item(STONE, cell));
            }
        }
        marked.update(cells -> cells.stream().filter(game::hasBody).toList());
        stones.set(List.copyOf(standing));
    }
}
