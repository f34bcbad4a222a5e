package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** Bars open for good once as many creatures are caught as the level placed on the snake's side of them. */
public final class Bars implements Twist {
    public static final ItemType BARS = ItemType.wall("bars").listedAs("bars").withGlyph(Glyph.bold("II", Colour.BLUE));

    static final OverlayType COUNT = OverlayType.on(Anchor.ITEM, "bars-count")
            .withGlyph(left -> Glyph.bold(" " + Math.min(9, left), Colour.BLUE));
    static final EventType RAISED = new EventType("bars-raised");
    public static final TwistType TYPE = new TwistType("bars", 111, Bars::new)
            .withItems(BARS)
            .withOverlays(List.of(COUNT))
            .withEvents(RAISED)
            .needing(Doorways.TYPE);

    /** The bars that the snake can walk up to, and the catches that open them. */
    private record Section(List<Cell> bars, int catches) {}

    private final TwistContext context;
    private final GameView game;
    private final Variable<Section> next;

    private Bars(TwistContext context) {
        this.context = context;
        game = context.game();
        next = context.variable(new Section(List.of(), 0));
    }

    @Override
    public void afterStep() {
        if (game.steps() == 0) {
            next.set(section());
        }
        while (!next.get().bars.isEmpty() && left() <= 0) {
            for (Cell cell : next.get().bars) {
                context.discard(cell);
                context.put(new Item(Doorways.DOORWAY, cell));
            }
            context.emit(RAISED, next.get().bars.get(0));
            next.set(section());
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return next.get().bars.stream().map(cell -> new Overlay(COUNT, cell, Math.max(0, left())));
    }

    private int left() {
        return next.get().catches - game.catchesInAll();
    }

    private Section section() {
        List<Cell> closed = game.cellsOf(BARS);
        CellSet side = game.reachableByHeads(closed);
        return new Section(
                closed.stream()
                        .filter(cell -> Direction.ALL.stream()
                                .anyMatch(way -> side.contains(game.board().beyond(cell, way))))
                        .toList(),
                (int) context.levelItems().stream()
                        .filter(item -> item.type().isCreature() && side.contains(item.cell()))
                        .count());
    }
}
