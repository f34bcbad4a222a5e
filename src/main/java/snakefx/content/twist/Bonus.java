package snakefx.content.twist;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Every fifth apple brings a creature for a short while. It is worth as many points as it has steps left. */
final class Bonus implements Twist {
    static final ItemType CREATURE = ItemType.pickup("creature").withMark('$').withAdvice(ItemType.Advice.SEEK);
    static final OverlayType COUNT = OverlayType.on(Anchor.ITEM, "creature-count")
            .withGlyph(steps -> Glyph.bold(String.format(Locale.ROOT, "%02d", steps), Colour.YELLOW));
    static final EventType REWARD = new EventType("reward");
    static final TwistType TYPE = new TwistType("bonus", 11, Bonus::new)
            .withItems(CREATURE)
            .withOverlays(List.of(COUNT))
            .withEvents(REWARD);

    private static final String STEPS_LEFT = "steps left";
    private static final int APPLES_APART = 5;
    private static final int LIFETIME = 20;
    private static final int CLEAR_OF_HEADS = 2;

    /** Keeps the creature near enough to be reached in time on a large board. */
    private static final int FARTHEST = 14;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;

    private final Variable<Integer> brought;

    private Bonus(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("bonus");

        brought = context.variable(0);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.is(CREATURE)) {
            context.addPoints(snake, item.tag(STEPS_LEFT));
            context.emit(REWARD, item.cell());
        }
    }

    @Override
    public void afterStep() {
        boolean due = game.applesEaten() / APPLES_APART > brought.get();
        creature().ifPresent(creature -> {
            int left = creature.tag(STEPS_LEFT) - 1;
            if (due || left == 0) {
                context.remove(creature.cell());
            } else {
                context.put(creature.withTag(STEPS_LEFT, left));
            }
        });
        if (due) {
            brought.set(brought.get() + 1);
            drawInReach()
                    .or(() -> context.drawFree(rng, cell -> true))
                    .ifPresent(cell -> context.put(new Item(CREATURE, cell).withTag(STEPS_LEFT, LIFETIME)));
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return creature().map(creature -> new Overlay(COUNT, creature.cell(), creature.tag(STEPS_LEFT))).stream();
    }

    private Optional<Item> creature() {
        return game.items().stream().filter(item -> item.is(CREATURE)).findFirst();
    }

    private Optional<Cell> drawInReach() {
        CellSet inReach =
                game.board().within(FARTHEST, game.living().map(SnakeView::head).toList());
        return context.drawFreeAmong(rng, inReach, cell -> context.distanceToHeads(cell) > CLEAR_OF_HEADS);
    }
}
