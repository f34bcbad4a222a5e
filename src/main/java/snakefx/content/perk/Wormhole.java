package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** Each room has a pair of holes. A head that enters one comes out of the other, unless something lies there. */
final class Wormhole implements Twist {
    private static final ItemType HOLE = ItemType.ground("wormhole")
            .withMark('0')
            .withGlyph(Glyph.bold("@)", Glyph.Colour.MAGENTA))
            .withAdvice(ItemType.Advice.SHORT_CUT);
    static final Perk PERK =
            Perk.of("wormhole", 330, Family.TRICK, Wormhole::new).with(twist -> twist.withItems(HOLE));

    private static final int NEAR = 7;
    private static final int APART = 13;

    private final PerkContext perk;
    private final Rng rng;

    private Wormhole(PerkContext perk) {
        this.perk = perk;
        rng = perk.context().random("wormhole");
    }

    @Override
    public void setUp() {
        dig(perk.within(NEAR, perk.snake().head()))
                .ifPresent(first -> dig(perk.within(APART, first).negate()));
    }

    @Override
    public Cell exit(Cell entered) {
        GameView game = perk.game();
        return !game.hasGround(HOLE, entered) || game.hasBody(entered)
                ? entered
                : game.cellsOf(HOLE).stream()
                        .filter(other -> !other.equals(entered) && !game.hasBody(other))
                        .findFirst()
                        .orElse(entered);
    }

    @Override
    public void settle(List<SnakeView> moved) {
        if (!moved.isEmpty()
                && perk.hasJumped()
                && perk.game().hasGround(HOLE, perk.snake().head())) {
            perk.fire(perk.snake().head());
        }
    }

    /** Lays a hole where it is wanted, or else wherever there is room. */
    private Optional<Cell> dig(Predicate<Cell> wanted) {
        return perk.scatter(HOLE, rng, wanted).or(() -> perk.scatter(HOLE, rng, any -> true));
    }
}
