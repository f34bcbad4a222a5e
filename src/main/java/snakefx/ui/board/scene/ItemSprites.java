package snakefx.ui.board.scene;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.ui.board.art.Svg;

/** Draws the items as they lay after the last step that was shown. New ones pop in, and those that moved glide. */
final class ItemSprites {
    private static final long POP = MILLISECONDS.toNanos(220);

    /** An item that moves farther has crossed an edge, and would otherwise glide over the whole board. */
    private static final int LONGEST_HOP = 11;

    private GameView game;
    private final Map<Cell, Long> popping = new HashMap<>();

    /** For each item that moved in the step that was shown, the cell that it came from. */
    private final Map<Cell, Cell> origins = new HashMap<>();

    /** The ground and the overlays on the floor, which stand still. */
    private List<Sprite> floor = List.of();

    private List<Item> items = List.of();

    /** The sprite of each of those items at rest, which most are in most frames. */
    private List<Sprite> atRest = List.of();

    private Map<Cell, List<Overlay>> overlays = Map.of();
    private int step;

    /** The cells whose threat has just passed, each with the time of that. They flash once. */
    private final Map<Cell, Long> struck = new HashMap<>();

    private Set<Cell> threats = Set.of();

    ItemSprites(GameView game) {
        this.game = game;
        takeSnapshot();
    }

    void showStep(List<GameEvent> events, long now) {
        Set<Cell> known = new HashSet<>();
        items.forEach(item -> known.add(item.cell()));
        Set<Cell> threatened = threats;
        takeSnapshot();
        threatened.stream().filter(cell -> !threats.contains(cell)).forEach(cell -> struck.put(cell, now));
        origins.clear();
        for (GameEvent event : events) {
            if (event instanceof GameEvent.ItemMoved moved) {
                origins.put(moved.to(), moved.from());
                known.add(moved.to());
            }
        }
        items.stream().map(Item::cell).filter(cell -> !known.contains(cell)).forEach(cell -> popping.put(cell, now));
    }

    void replaceGame(GameView corrected) {
        game = corrected;
    }

    boolean isAnimating() {
        return !popping.isEmpty() || !struck.isEmpty();
    }

    void addTo(List<Sprite> sprites, double progress, MotionStyle motion, long now) {
        popping.values().removeIf(start -> now - start >= POP);
        double toGo = motion.glides() && step == game.steps() ? 1 - progress : 0;
        var pose = new Svg.Pose(0, motion.swing(progress), 0, 0);
        sprites.addAll(floor);
        struck.values().removeIf(start -> now - start >= POP || !motion.hasEffects());
        struck.forEach((cell, start) -> sprites.add(new Sprite.Art(
                Svg.named("overlays/struck"), cell.x() + 0.5, cell.y() + 0.5, 1 - (double) (now - start) / POP)));
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            Cell cell = item.cell();
            if (isAtRest(cell)) {
                sprites.add(atRest.get(i));
                continue;
            }
            Cell from = origins.getOrDefault(cell, cell);
            int cells = from.distanceTo(cell);
            boolean hops = item.type().isCreature()
                    && cells > 1
                    && cells <= LONGEST_HOP
                    && game.board().distance(from, cell) == cells;
            double back = !hops && (Math.abs(from.x() - cell.x()) > 1 || Math.abs(from.y() - cell.y()) > 1) ? 0 : toGo;
            add(
                    item,
                    cell.x() + 0.5 + (from.x() - cell.x()) * back,
                    cell.y() + 0.5 + (from.y() - cell.y()) * back - (hops ? 0.8 * (cells - 2) * back * (1 - back) : 0),
                    motion.hasMotionEffects() ? popScale(cell, now) : 1,
                    pose,
                    sprites);
        }
    }

    private boolean isAtRest(Cell cell) {
        return !origins.containsKey(cell) && !popping.containsKey(cell) && !overlays.containsKey(cell);
    }

    private void add(Item item, double x, double y, double scale, Svg.Pose pose, List<Sprite> sprites) {
        var inFront = new ArrayList<Sprite>(0);
        double itemScale = 1;
        for (Overlay overlay : overlays.getOrDefault(item.cell(), List.of())) {
            Sprite sprite = Sprite.of(overlay, x, y, scale, pose);
            if (sprite instanceof Sprite.Art art && art.picture().isBehindItem()) {
                itemScale = Math.min(itemScale, art.picture().itemScale());
                sprites.add(sprite);
            } else {
                inFront.add(sprite);
            }
        }
        sprites.add(Sprite.of(item.type(), x, y, scale * itemScale));
        sprites.addAll(inFront);
    }

    private void takeSnapshot() {
        List<Overlay> all = game.overlays();
        floor = Stream.concat(
                        game.ground().stream()
                                .map(piece -> Sprite.of(
                                        piece.type(),
                                        piece.cell().x() + 0.5,
                                        piece.cell().y() + 0.5,
                                        1)),
                        all.stream()
                                .filter(overlay -> overlay.type().anchor() == Anchor.FLOOR)
                                .map(overlay -> Sprite.of(
                                        overlay,
                                        overlay.cell().x() + 0.5,
                                        overlay.cell().y() + 0.5,
                                        1,
                                        Svg.Pose.STILL)))
                .toList();
        threats = all.stream()
                .filter(overlay -> overlay.type().anchor() == Anchor.FLOOR
                        && overlay.type().advice() == ItemType.Advice.AVOID)
                .map(Overlay::cell)
                .collect(Collectors.toSet());
        items = game.items();
        atRest = items.stream()
                .map(item -> Sprite.of(
                        item.type(), item.cell().x() + 0.5, item.cell().y() + 0.5, 1))
                .toList();
        overlays = all.stream()
                .filter(overlay -> overlay.type().anchor() == Anchor.ITEM)
                .collect(Collectors.groupingBy(Overlay::cell));
        step = game.steps();
    }

    /**
     * Returns the scale of a new item, which grows from nothing to a little more than its size, and then shrinks back.
     */
    private double popScale(Cell cell, long now) {
        double left = (double) (now - popping.getOrDefault(cell, now - POP)) / POP - 1;
        return 1 + 2.7 * left * left * left + 1.7 * left * left;
    }
}
