package snakefx.ui.board;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;

/** The things on a board as the player has been shown them: they pop in, and those that fly glide. */
final class ItemSprites {
    private static final long POP = MILLISECONDS.toNanos(220);

    private final GameView game;
    private final Map<Cell, Long> popping = new HashMap<>();
    /** For each thing that moved in the step that was revealed, where it came from. */
    private final Map<Cell, Cell> flights = new HashMap<>();

    private List<Item> things;
    private int step;

    ItemSprites(GameView game) {
        this.game = game;
        this.things = game.items();
        this.step = game.steps();
    }

    void reveal(List<GameEvent> events, long now) {
        Set<Cell> known = new HashSet<>();
        things.forEach(thing -> known.add(thing.cell()));
        things = game.items();
        step = game.steps();
        flights.clear();
        for (GameEvent event : events) {
            if (event instanceof GameEvent.Flew flew) {
                flights.put(flew.to(), flew.from());
                known.add(flew.to());
            }
        }
        things.stream().map(Item::cell).filter(cell -> !known.contains(cell)).forEach(cell -> popping.put(cell, now));
    }

    boolean busy() {
        return !popping.isEmpty();
    }

    /** A sign on a thing goes along with it. */
    void addTo(List<Sprite> sprites, List<Overlay> signs, double progress, MotionStyle motion, long now) {
        popping.values().removeIf(start -> now - start >= POP);
        double behind = motion.glides() && step == game.steps() ? 1 - progress : 0;
        double beat = motion.bounces() ? Math.abs(2 * progress - 1) : 0;
        for (Item thing : things) {
            Cell cell = thing.cell();
            Cell from = flights.getOrDefault(cell, cell);
            double x = cell.x() + 0.5 + (from.x() - cell.x()) * behind;
            double y = cell.y() + 0.5 + (from.y() - cell.y()) * behind;
            OptionalDouble wingbeat = thing.flies() ? OptionalDouble.of(beat) : OptionalDouble.empty();
            sprites.add(new Sprite.Art(
                    thing.kind(), x, y, motion.bounces() ? popScale(cell, now) : 1, thing.number(), wingbeat));
            if (!game.hasBody(cell)) {
                signs.stream()
                        .filter(sign -> sign.cell().equals(cell))
                        .forEach(sign -> sprites.add(new Sprite.Token(sign.kind(), x, y, 0, sign.number(), 0)));
            }
        }
    }

    /** Grows from nothing, a little too far, and settles. */
    private double popScale(Cell cell, long now) {
        double left = (double) (now - popping.getOrDefault(cell, now - POP)) / POP - 1;
        return 1 + 2.7 * left * left * left + 1.7 * left * left;
    }
}
