package snakefx.content.twist;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistType;

/** The rigid blocks of a puzzle with {@link Gravity}, which moves them. This twist shows which cells are joined. */
public record Blocks(GameView game) implements Twist {
    /** All the cells of one of these types are one block. */
    public static final List<ItemType> ALL = IntStream.rangeClosed(1, 8)
            .mapToObj(number -> ItemType.movable("block-" + number)
                    .listedAs("block")
                    .withMark('B')
                    .withGlyph(Glyph.bold("B" + number, Glyph.Colour.YELLOW)))
            .toList();

    private static final OverlayType JOINT =
            OverlayType.on(OverlayType.Anchor.ITEM, "joint", OverlayType.Trait.POINTING);

    public static final TwistType TYPE = new TwistType("blocks", 115, context -> new Blocks(context.game()))
            .withItems(ALL.toArray(ItemType[]::new))
            .withOverlays(List.of(JOINT))
            .withTraits(TwistType.Trait.UNNAMED, TwistType.Trait.SUITS_PUZZLES)
            .needing(Gravity.TYPE);

    @Override
    public Stream<Overlay> overlays() {
        return game.items().stream()
                .filter(item -> ALL.contains(item.type()))
                .flatMap(item -> Direction.ALL.stream()
                        .filter(way -> game.has(item.type(), item.cell().towards(way, 1)))
                        .map(way -> new Overlay(JOINT, item.cell(), way)));
    }
}
