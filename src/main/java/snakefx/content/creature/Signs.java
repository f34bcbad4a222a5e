package snakefx.content.creature;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.OverlayType.Trait;
import snakefx.engine.state.Segment;

/**
 * The signs that all creatures share. They follow from a creature's pose, so none can show one thing and do another.
 */
final class Signs {
    static final OverlayType THREAT = threat("threat");

    /** A cell on which a creature will arrive without hurting. */
    static final OverlayType LANDING =
            onTheFloor("landing", Glyph.bold("><", Colour.YELLOW)).withAdvice(Advice.SEEK);

    static final OverlayType FACING = OverlayType.on(Anchor.ITEM, "facing", Trait.POINTING, Trait.GLOWING)
            .withGlyph(way -> Glyph.plain(" " + ">v<^".charAt(way)));

    /** A side from which a bite catches the creature. */
    static final OverlayType OPEN_SIDE =
            OverlayType.on(Anchor.ITEM, "open-side", Trait.POINTING).withAdvice(Advice.SEEK);

    static final OverlayType RING = OverlayType.on(Anchor.FLOOR, "ring").withAdvice(Advice.ENCIRCLE);
    static final OverlayType ALERT =
            OverlayType.on(Anchor.ITEM, "alert").withAdvice(Advice.AVOID).withGlyph(Glyph.bold(" !", Colour.RED));
    static final OverlayType STARS = OverlayType.on(Anchor.ITEM, "stars").withGlyph(Glyph.bold(" *", Colour.GREEN));
    static final List<OverlayType> ALL = List.of(THREAT, LANDING, FACING, OPEN_SIDE, RING, ALERT, STARS);

    static final EventType DAZED = new EventType("creature-dazed");

    private Signs() {}

    static OverlayType threat(String id) {
        return onTheFloor(id, Glyph.bold("!!", Colour.RED)).withAdvice(Advice.AVOID);
    }

    static OverlayType onTheFloor(String id, Glyph glyph) {
        return OverlayType.on(Anchor.FLOOR, id, Trait.GLOWING).withGlyph(glyph).listedAs("threat");
    }

    /** Returns the sign that only a coil catches a creature in its pose. */
    static Stream<Overlay> ring(Creature creature) {
        return Stream.of(new Overlay(RING, creature.cell()));
    }

    /**
     * Returns the signs of a creature. {@code bitesThrough} tells the cells on which every side is open to this snake.
     */
    static Stream<Overlay> of(Creature creature, Board board, Predicate<Cell> bitesThrough) {
        List<Cell> cells = creature.pieces().stream()
                .filter(piece -> piece.type().isCreature())
                .map(Item::cell)
                .toList();
        var signs = new ArrayList<>(creature.pose().marks(creature).toList());
        for (Cell cell : cells) {
            boolean isOpenAllRound = bitesThrough.test(cell);
            for (Direction side : Direction.ALL) {
                if (!cells.contains(board.beyond(cell, side))
                        && (isOpenAllRound || creature.pose().isOpen(creature, new Segment(cell, side.opposite())))) {
                    signs.add(new Overlay(OPEN_SIDE, cell, side));
                }
            }
        }
        return cells.isEmpty() ? signs.stream() : Stream.concat(signs.stream(), mood(creature));
    }

    private static Stream<Overlay> mood(Creature creature) {
        var facing = new Overlay(FACING, creature.cell(), creature.facing());
        if (creature.pose().isDazed()) {
            return Stream.of(facing, new Overlay(STARS, creature.cell()));
        }
        return creature.marked().isEmpty() ? Stream.of(facing) : Stream.of(facing, new Overlay(ALERT, creature.cell()));
    }
}
