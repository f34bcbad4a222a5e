package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.twist.Shed;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Segment;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** A small snake fetches fruit and scales. It slips under bodies and creatures, and is in nobody's way. */
final class Hatchling implements Twist {
    private static final OverlayType HEAD = OverlayType.on(Anchor.FLOOR, "hatchling-head", OverlayType.Trait.POINTING);
    private static final OverlayType BODY = OverlayType.on(Anchor.FLOOR, "hatchling-body");
    static final Perk PERK =
            Perk.of("hatchling", 332, Family.TRICK, Hatchling::new).showing(HEAD, BODY);

    private static final int LENGTH = 3;

    private final PerkContext perk;
    private final Variable<List<Segment>> body;

    private Hatchling(PerkContext perk) {
        this.perk = perk;
        body = perk.context().variable(List.of());
    }

    @Override
    public void setUp() {
        body.set(List.of(new Segment(perk.snake().tail(), perk.snake().heading())));
    }

    @Override
    public void afterStep() {
        if (perk.game().steps() % 3 != 0) {
            nextCell().ifPresent(this::moveTo);
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return body.get().stream()
                .map(part -> part.equals(body.get().get(0))
                        ? new Overlay(HEAD, part.cell(), part.entered())
                        : new Overlay(BODY, part.cell()));
    }

    private Optional<Cell> nextCell() {
        Size size = perk.board().size();
        var search = new GridSearch(perk.board(), GridSearch.Passage.OPEN)
                .from(List.of(body.get().get(0).cell()))
                .until(cell -> foodOn(size.cellAt(cell)).isPresent());
        return search.frontier()
                .limit(1)
                .mapToObj(search::pathTo)
                .map(path -> size.cellAt(path.get(Math.min(1, path.size() - 1))))
                .findFirst();
    }

    private void moveTo(Cell cell) {
        perk.board()
                .directionTo(body.get().get(0).cell(), cell)
                .ifPresent(way -> body.set(Stream.concat(Stream.of(new Segment(cell, way)), body.get().stream())
                        .limit(LENGTH)
                        .toList()));
        foodOn(cell).ifPresent(food -> {
            perk.context().feed(perk.snake(), food, 1);
            perk.fire(cell);
        });
    }

    private Optional<Item> foodOn(Cell cell) {
        return perk.game().itemAt(cell).filter(item -> item.type().isFood() || Shed.isScale(item));
    }
}
