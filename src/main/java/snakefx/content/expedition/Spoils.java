package snakefx.content.expedition;

import snakefx.content.creature.Creatures;
import snakefx.content.creature.Wildlife;
import snakefx.content.twist.Burrows;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Item;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * Says what a catch gives in a room. A room has many creatures, so only some give a cell. A cleared room empties, and
 * may drop fruit.
 */
final class Spoils implements Twist {
    /** One catch in this many gives a cell. */
    static final TwistNumber CATCHES_FOR_A_CELL = new TwistNumber("catches for a cell", 8);

    /** The hits that a bite on a boss counts for. */
    static final TwistNumber DAMAGE = new TwistNumber("damage", 1);

    /** The apples that fall as the burrows open. */
    static final TwistNumber FRUIT = new TwistNumber("fruit", 0);

    static final TwistType TYPE = new TwistType("spoils", 124, Spoils::new).withTraits(TwistType.Trait.UNNAMED);

    private final TwistContext context;
    private final TwistSpec spec;
    private final Rng rng;

    private Spoils(TwistContext context, TwistSpec spec) {
        this.context = context;
        this.spec = spec;
        rng = context.random("spoils");
    }

    @Override
    public int growth(Item item, int cells) {
        if (!item.type().isCreature()) {
            return cells;
        }
        return context.game().catchesInAll() % spec.get(CATCHES_FOR_A_CELL) > 0 ? 0 : cells;
    }

    @Override
    public int catchCount(Item creature, boolean isBite, int count) {
        return isBite && Creatures.isBoss(creature) ? count * spec.get(DAMAGE) : count;
    }

    /** Burrows that are open from the start leave the creatures where they are. */
    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.TwistEvent it
                && it.type().equals(Burrows.OPENED)
                && context.game().steps() > 0) {
            context.twists(Wildlife.class).forEach(Wildlife::disperse);
            for (int i = 0; i < spec.get(FRUIT); i++) {
                context.drawFree(rng, cell -> context.distanceToHeads(cell) <= 8)
                        .or(() -> context.drawFree(rng, any -> true))
                        .ifPresent(context::layApple);
            }
        }
    }
}
