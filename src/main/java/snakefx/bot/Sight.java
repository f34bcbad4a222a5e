package snakefx.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.Segment;

/** What a player sees of a board at one moment, apart from their own snake. */
record Sight(long millis, List<Item> items, List<Item> ground, List<Overlay> overlays) {
    /** In the dark, only what lies in a light is seen. */
    static Sight of(GameView game) {
        List<Overlay> all = game.overlays();
        List<Overlay> overlays = all.stream()
                .filter(overlay -> overlay.type().advice() != Advice.IGNORE)
                .toList();
        List<Overlay> lights =
                all.stream().filter(overlay -> overlay.type().isLight()).toList();
        if (lights.isEmpty()) {
            return new Sight(game.millis(), game.items(), game.ground(), overlays);
        }
        Predicate<Cell> isLit = cell ->
                lights.stream().anyMatch(light -> game.board().straightDistance(light.cell(), cell) <= light.radius());
        return new Sight(
                game.millis(),
                game.items().stream().filter(item -> isLit.test(item.cell())).toList(),
                game.ground().stream().filter(item -> isLit.test(item.cell())).toList(),
                overlays.stream().filter(overlay -> isLit.test(overlay.cell())).toList());
    }

    List<Cell> cellsOf(Predicate<ItemType> kind) {
        var cells = new ArrayList<Cell>();
        for (List<Item> layer : List.of(items, ground)) {
            for (Item item : layer) {
                if (kind.test(item.type())) {
                    cells.add(item.cell());
                }
            }
        }
        return cells;
    }

    List<Cell> advised(Advice advice) {
        return cellsOf(type -> type.advice() == advice);
    }

    /** Returns the cells whose floor has a sign with some advice. */
    List<Cell> signed(Advice advice) {
        return signs(OverlayType.Anchor.FLOOR, advice).map(Overlay::cell).toList();
    }

    /** Returns the moves that the signs show as safe bites. */
    List<Segment> bites() {
        return signs(OverlayType.Anchor.ITEM, Advice.SEEK)
                .map(side -> new Segment(side.cell(), side.direction().opposite()))
                .toList();
    }

    /** Returns the cells of the creatures that are about to act. */
    List<Cell> alerts() {
        return signs(OverlayType.Anchor.ITEM, Advice.AVOID).map(Overlay::cell).toList();
    }

    /** Returns the cells of the creatures that a dash would catch from any side. */
    List<Cell> targets() {
        return signs(OverlayType.Anchor.ITEM, Advice.RAM).map(Overlay::cell).toList();
    }

    private Stream<Overlay> signs(OverlayType.Anchor anchor, Advice advice) {
        return overlays.stream()
                .filter(sign -> sign.type().advice() == advice && sign.type().anchor() == anchor);
    }
}
