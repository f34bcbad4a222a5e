package snakefx.ui.render;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snakefx.engine.Cell;
import snakefx.engine.Direction;
import snakefx.engine.GameEvent;
import snakefx.engine.GameView;
import snakefx.engine.Size;
import snakefx.engine.SnakeView;

/** Turns one game, and the effects that its events set off, into the sprites of each frame. */
public final class Animator {
    private static final long POP = MILLISECONDS.toNanos(220);
    private static final long BUMP = MILLISECONDS.toNanos(240);
    private static final long SWALLOW = MILLISECONDS.toNanos(800);
    private static final long BETWEEN_FIREWORKS = MILLISECONDS.toNanos(110);
    private static final double SWALLOW_CELLS = 10;
    private static final int FIREWORKS = 7;

    /** Where a dead head comes to rest: touching what it hit. */
    private static final double TOUCH = 0.08;

    private final GameView game;
    private final Map<Cell, Long> popping = new HashMap<>();
    private final List<Burst> bursts = new ArrayList<>();
    private final List<Long> swallows = new ArrayList<>();
    private final List<Long> bumps = new ArrayList<>();
    private List<Cell> apples;

    public Animator(GameView game) {
        this.game = game;
        this.apples = List.copyOf(game.apples());
    }

    /** Shows a step's events. Until then the apples are drawn as they lay before it. */
    public void reveal(List<GameEvent> events, long now) {
        apples = List.copyOf(game.apples());
        for (GameEvent event : events) {
            if (event instanceof GameEvent.AppleEaten eaten) {
                bursts.add(Burst.crumbs(eaten.cell().x() + 0.5, eaten.cell().y() + 0.5, now));
                swallows.add(now);
            } else if (event instanceof GameEvent.AppleAppeared appeared) {
                popping.put(appeared.cell(), now);
            } else if (event instanceof GameEvent.Died) {
                bumps.add(now);
            } else if (event instanceof GameEvent.Won) {
                celebrate(now);
            }
        }
    }

    /** Sets off fireworks across the board. */
    public void celebrate(long now) {
        Size size = game.board().size();
        List<Ink> inks = List.of(Ink.EYE, Ink.FRUIT, Ink.SNAKE);
        for (int i = 0; i < FIREWORKS; i++) {
            double x = size.width() * (0.15 + 0.7 * (i * 3 % FIREWORKS) / (FIREWORKS - 1));
            double y = size.height() * (0.25 + 0.25 * (i * 2 % 3));
            double radius = Math.min(size.width(), size.height()) / 4.0;
            bursts.add(Burst.firework(x, y, radius, inks.get(i % inks.size()), now + i * BETWEEN_FIREWORKS));
        }
    }

    /** Whether an effect was still under way in the last frame. */
    public boolean busy() {
        return !(popping.isEmpty() && bursts.isEmpty() && swallows.isEmpty() && bumps.isEmpty());
    }

    /** The frame at {@code progress} through the last step. Where the snake does not glide, it jumps cell by cell. */
    public List<Sprite> frame(double progress, boolean glides, long now) {
        popping.values().removeIf(start -> now - start >= POP);
        bursts.removeIf(burst -> burst.over(now));
        swallows.removeIf(start -> now - start >= SWALLOW);
        bumps.removeIf(start -> now - start >= BUMP);

        var sprites = new ArrayList<Sprite>();
        for (Cell apple : apples) {
            sprites.add(new Sprite.Fruit(apple.x() + 0.5, apple.y() + 0.5, glides ? popScale(apple, now) : 1));
        }
        for (SnakeView snake : game.snakes()) {
            var pose = glides ? pose(snake, progress, now) : new SnakeShape.Pose(1, 0, List.of());
            new SnakeShape(snake, game.board(), pose).addTo(sprites);
            if (!snake.alive()) {
                Direction way = snake.heading();
                Cell head = snake.head();
                sprites.add(new Sprite.Impact(head.x() + 0.5 + way.dx() / 2.0, head.y() + 0.5 + way.dy() / 2.0, way));
            }
        }
        bursts.forEach(burst -> burst.addTo(sprites, now));
        return sprites;
    }

    /** A rival's snake, as far through its step as the player's is. */
    public static List<Sprite> ghost(GameView rival, double progress) {
        var parts = new ArrayList<Sprite>();
        new SnakeShape(
                        rival.player(),
                        rival.board(),
                        new SnakeShape.Pose(rival.player().alive() ? progress : 1, 0, List.of()))
                .addTo(parts);
        return parts.stream().<Sprite>map(Sprite.Ghost::new).toList();
    }

    private SnakeShape.Pose pose(SnakeView snake, double progress, long now) {
        List<SnakeShape.Swelling> swellings = swallows.stream()
                .map(start -> (double) (now - start) / SWALLOW)
                .map(part -> new SnakeShape.Swelling(part * SWALLOW_CELLS, 1 - part * part))
                .toList();
        if (snake.alive()) {
            return new SnakeShape.Pose(game.steps() == 0 ? 1 : progress, 0, swellings);
        }
        double part = bumps.isEmpty() ? 1 : (double) (now - bumps.get(0)) / BUMP;
        return new SnakeShape.Pose(1, TOUCH * part + 0.24 * Math.sin(Math.PI * Math.sqrt(part)), swellings);
    }

    /** Grows from nothing, a little too far, and settles. */
    private double popScale(Cell apple, long now) {
        double left = (double) (now - popping.getOrDefault(apple, now - POP)) / POP - 1;
        return 1 + 2.7 * left * left * left + 1.7 * left * left;
    }
}
