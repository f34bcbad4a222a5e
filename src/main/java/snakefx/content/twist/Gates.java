package snakefx.content.twist;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/**
 * The gates of a set are open while a snake or a crate covers each of its plates. A gate waits until its cell is clear.
 */
public final class Gates implements Twist {
    /** One set of plates and gates, with a colour and a sign of its own. */
    public record GateSet(ItemType plate, ItemType closed, ItemType open, OverlayType pressed) {}

    /** The first set has marks of its own, and a legend names the others. */
    public static final List<GateSet> SETS =
            IntStream.rangeClosed(1, 4).mapToObj(Gates::set).toList();

    static final EventType OPENED = new EventType("gate-opened");
    static final EventType CLOSED = new EventType("gate-closed");
    public static final TwistType TYPE = new TwistType("gates", 110, Gates::new)
            .withItems(SETS.stream()
                    .flatMap(set -> Stream.of(set.plate, set.closed, set.open))
                    .toArray(ItemType[]::new))
            .withOverlays(SETS.stream().map(GateSet::pressed).toList())
            .withEvents(OPENED, CLOSED)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD, TwistType.Trait.SUITS_PUZZLES)
            .needing(Doorways.TYPE);

    private final TwistContext context;
    private final GameView game;

    private Gates(TwistContext context) {
        this.context = context;
        game = context.game();
    }

    @Override
    public void setUp() {
        settle(List.of());
    }

    @Override
    public void settle(List<SnakeView> moved) {
        for (GateSet set : SETS) {
            boolean isHeld = placed(set.plate).allMatch(this::isCovered);
            List<Cell> changing = placed(set.closed)
                    .filter(cell -> isHeld ? game.has(set.closed, cell) : isClear(cell))
                    .toList();
            for (Cell cell : changing) {
                context.discard(cell);
                context.removeGround(cell);
                context.put(new Item(isHeld ? set.open : set.closed, cell));
            }
            changing.stream().findFirst().ifPresent(cell -> context.emit(isHeld ? OPENED : CLOSED, cell));
        }
    }

    /** A plate's sign shows on the body that hides it. */
    @Override
    public Stream<Overlay> overlays() {
        return SETS.stream()
                .flatMap(set -> placed(set.plate).filter(game::hasBody).map(cell -> new Overlay(set.pressed, cell)));
    }

    private Stream<Cell> placed(ItemType type) {
        return context.levelItems().stream().filter(item -> item.is(type)).map(Item::cell);
    }

    private boolean isCovered(Cell plate) {
        return game.hasBody(plate)
                || game.itemAt(plate)
                        .filter(item -> item.type().contact() == ItemType.Contact.PUSH)
                        .isPresent();
    }

    private boolean isClear(Cell gate) {
        return !game.hasBody(gate) && game.itemAt(gate).isEmpty();
    }

    private static GateSet set(int number) {
        ItemType closed =
                ItemType.wall("gate-" + number).listedAs("gate").withGlyph(Glyph.bold("H" + number, Colour.MAGENTA));
        ItemType marked = number == 1 ? closed.withLevelMark('=') : closed.withMark('=');
        ItemType plate = ItemType.ground("plate-" + number)
                .listedAs("plate")
                .withGlyph(Glyph.bold("_" + number, Colour.MAGENTA))
                .opening(marked);
        return new GateSet(
                number == 1 ? plate.withLevelMark('_') : plate.withMark('_'),
                marked,
                ItemType.ground("open-gate-" + number)
                        .listedAs(Doorways.DOORWAY.id())
                        .withMark(' ')
                        .withGlyph(new Glyph(":" + number, Colour.MAGENTA, false)),
                OverlayType.on(Anchor.BODY, "pressed-" + number).withGlyph(Glyph.bold(" " + number, Colour.MAGENTA)));
    }
}
