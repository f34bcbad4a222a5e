package snakefx.ui.board.scene;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Svg;

/** Turns one game, and the effects that its events set off, into the sprites of each frame. */
public final class Animator {
    private static final long BUMP = MILLISECONDS.toNanos(240);
    private static final long SWALLOW = MILLISECONDS.toNanos(800);
    private static final long BETWEEN_FIREWORKS = MILLISECONDS.toNanos(110);
    private static final long GAIN = MILLISECONDS.toNanos(550);
    private static final long LEAVING = MILLISECONDS.toNanos(280);
    private static final double SWALLOW_CELLS = 10;
    private static final int FIREWORKS = 7;

    /** The distance, in cells, that a dead head moves on so that it comes to rest touching what it hit. */
    private static final double CRASH_REST_OFFSET = 0.08;

    private record Swallow(int snake, long start) {}

    private record Gain(Cell cell, int points, long start) {}

    private GameView game;
    private final ItemSprites itemSprites;
    private final BodySpriteCache bodyCache;
    private final Impacts impacts = new Impacts();
    private final RisingIcons icons = new RisingIcons();
    private final List<ParticleBurst> bursts = new ArrayList<>();
    private final List<Swallow> swallows = new ArrayList<>();
    private final List<Gain> gains = new ArrayList<>();
    private final Map<Integer, Long> bumps = new HashMap<>();
    private final Map<Integer, Long> leavings = new HashMap<>();

    public Animator(GameView game) {
        this.game = game;
        this.itemSprites = new ItemSprites(game);
        this.bodyCache = new BodySpriteCache(game.board().size());
    }

    /** Shows a step's events. Until then the items are drawn as they lay before it. */
    public void showStep(List<GameEvent> events, long now) {
        itemSprites.showStep(events, now);
        for (GameEvent event : events) {
            impacts.show(event, now);
            if (event instanceof GameEvent.AppleEaten eaten) {
                bursts.add(ParticleBurst.crumbs(eaten.cell(), ParticleBurst.Particle.of(Ink.FRUIT), now));
                swallows.add(new Swallow(eaten.snake(), now));
            } else if (event instanceof GameEvent.Caught caught) {
                swallows.add(new Swallow(caught.snake(), now));
            } else if (event instanceof GameEvent.TwistEvent sign && sign.type().force() == EventType.Force.SIGN) {
                icons.show(sign, now);
            } else if (event instanceof GameEvent.TwistEvent twist) {
                bursts.add(ParticleBurst.crumbs(twist.cell(), ParticleBurst.Particle.of(twist.type()), now));
            } else if (event instanceof GameEvent.Died died) {
                bumps.put(died.snake(), now);
            } else if (event instanceof GameEvent.Left left) {
                leavings.put(left.snake(), now);
            } else if (event instanceof GameEvent.Won won) {
                celebrate(won.snake(), now);
            }
        }
    }

    public void replaceGame(GameView corrected) {
        game = corrected;
        itemSprites.replaceGame(corrected);
    }

    /** Shows the points that a snake has just gained, beside its head. */
    public void showGain(int snake, int points, long now) {
        gains.add(new Gain(game.snakes().get(snake).head(), points, now));
    }

    /** Sets off fireworks across the board, some in a snake's colour. */
    public void celebrate(int snake, long now) {
        Size size = game.board().size();
        List<Ink> inks = List.of(Ink.EYE, Ink.FRUIT, Ink.ofSnake(snake));
        for (int i = 0; i < FIREWORKS; i++) {
            double x = size.width() * (0.15 + 0.7 * (i * 3 % FIREWORKS) / (FIREWORKS - 1));
            double y = size.height() * (0.25 + 0.25 * (i * 2 % 3));
            double radius = Math.min(size.width(), size.height()) / 4.0;
            bursts.add(ParticleBurst.firework(x, y, radius, inks.get(i % inks.size()), now + i * BETWEEN_FIREWORKS));
        }
    }

    /** Returns whether an effect was still under way in the last frame. */
    public boolean isAnimating() {
        return itemSprites.isAnimating()
                || impacts.isAnimating()
                || icons.isAnimating()
                || !(bursts.isEmpty()
                        && swallows.isEmpty()
                        && gains.isEmpty()
                        && bumps.isEmpty()
                        && leavings.isEmpty());
    }

    /** Returns the sprites of the frame at {@code progress} through the last step. */
    public List<Sprite> frame(double progress, MotionStyle motion, long now) {
        bursts.removeIf(burst -> burst.over(now));
        impacts.dropFinished(now);
        swallows.removeIf(swallow -> now - swallow.start() >= SWALLOW);
        gains.removeIf(gain -> now - gain.start() >= GAIN);
        bumps.values().removeIf(start -> now - start >= BUMP);
        leavings.values().removeIf(start -> now - start >= LEAVING || !motion.hasMotionEffects());
        var sprites = new ArrayList<Sprite>();
        List<Overlay> overlays = game.overlays();
        itemSprites.addTo(sprites, progress, motion, now);
        Function<Sprite.Head, Face> expression = motion.isLively() ? livelyFaces(sprites, progress) : Sprite.Head::face;
        // From the side the chosen snake comes last, so that no other hides its marker.
        int first = game.board().isSideView() ? game.chosen().index() + 1 : 0;
        for (int i = 0; i < game.snakes().size(); i++) {
            int snake = (first + i) % game.snakes().size();
            addSnake(
                    snake,
                    motion.hasMotionEffects()
                            ? pose(snake, progress, motion, now)
                            : SnakeShape.Pose.at(motion.glides() ? progress : 1),
                    overlays,
                    expression,
                    sprites);
        }
        if (motion.isLively()) {
            gains.forEach(gain -> sprites.add(floating(gain, now)));
        }
        if (motion.hasEffects()) {
            bursts.forEach(burst -> burst.addTo(sprites, now));
            impacts.addTo(sprites, game.board().size(), now);
        }
        icons.addTo(sprites, motion, now);
        if (overlays.stream().anyMatch(overlay -> overlay.type().isLight())) {
            Darkness.addTo(sprites, game.board());
        }
        return sprites;
    }

    /** Returns how many cells the board is pushed to the right by a shake. */
    public double shake(MotionStyle motion, long now) {
        return motion.hasEffects() ? impacts.shake(now) : 0;
    }

    /** Returns a dot on each cell of a path. */
    public static List<Sprite> dots(List<Cell> path) {
        return path.stream()
                .<Sprite>map(cell -> new Sprite.Spark(cell.x() + 0.5, cell.y() + 0.5, 0.24, Ink.LINE))
                .toList();
    }

    /** Returns the sprites of the first snake only. */
    public List<Sprite> snake(double progress) {
        return snakeInSeat(0, progress);
    }

    /** Returns the sprites of the first snake only, in the colours of a seat. */
    public List<Sprite> snakeInSeat(int seat, double progress) {
        return new SnakeShape(game.player(), game.board(), seat, SnakeShape.Pose.at(progress), bodyCache)
                .sprites(List.of(), Sprite.Head::face);
    }

    /** Returns faint sprites of the first snake only, to show it as a ghost in another game. */
    public List<Sprite> ghost(double progress) {
        return faint(snake(progress));
    }

    /** Adds a snake's sprites. A dead snake in a round that goes on blocks nothing, and so is drawn as a ghost. */
    private void addSnake(
            int index,
            SnakeShape.Pose pose,
            List<Overlay> overlays,
            Function<Sprite.Head, Face> expression,
            List<Sprite> sprites) {
        SnakeView snake = game.snakes().get(index);
        var shape = new SnakeShape(snake, game.board(), index, pose, bodyCache);
        if (snake.alive()) {
            boolean sleeps = game.board().isSideView() && !snake.equals(game.chosen());
            boolean isGone = snake.hasLeft() && !leavings.containsKey(index);
            sprites.addAll(isGone ? List.of() : shape.sprites(overlays, sleeps ? any -> Face.ASLEEP : expression));
        } else if (snake.diedAt() == game.steps() || bumps.containsKey(index)) {
            Cell head = snake.head();
            sprites.addAll(shape.sprites(List.of(), any -> Face.DAZED));
            if (!game.board().isSideView()) {
                sprites.add(Sprite.Impact.aheadOf(head, snake.heading()));
            }
            // The stars hang below a head in the top row, where the frame would hide them.
            sprites.add(new Sprite.Art(
                    Svg.named("events/dazed"),
                    head.x() + 0.5,
                    head.y() + 0.5,
                    1,
                    new Svg.Pose(head.y() == 0 ? 180 : 0, 0, 0, index)));
        } else {
            sprites.addAll(faint(shape.sprites(List.of(), any -> Face.DAZED)));
        }
    }

    private Function<Sprite.Head, Face> livelyFaces(List<Sprite> items, double progress) {
        List<Sprite> fruit =
                items.stream().filter(Sprite.Fruit.class::isInstance).toList();
        double millis = game.millis() - (1 - progress) * game.stepMillis();
        return head -> Face.lively(head, fruit, millis);
    }

    private static Sprite floating(Gain gain, long now) {
        double part = (double) (now - gain.start()) / GAIN;
        double y = gain.cell().y() + (gain.cell().y() < 2 ? 1.9 : -0.3) - 0.5 * Math.sqrt(part);
        return new Sprite.Points(
                gain.cell().x() + 0.5, y, gain.points(), Math.min(1, 5 * Math.min(0.1 + part, 1 - part)));
    }

    private static List<Sprite> faint(List<Sprite> parts) {
        return parts.stream().<Sprite>map(Sprite.Ghost::new).toList();
    }

    private SnakeShape.Pose pose(int snake, double progress, MotionStyle motion, long now) {
        List<SnakeShape.Swelling> swellings = swallows.stream()
                .filter(swallow -> swallow.snake() == snake)
                .map(swallow -> (double) (now - swallow.start()) / SWALLOW)
                .map(part -> new SnakeShape.Swelling(part * SWALLOW_CELLS, 1 - part * part))
                .toList();
        if (game.snakes().get(snake).alive()) {
            double drawnIn = (double) (now - leavings.getOrDefault(snake, now)) / LEAVING;
            return new SnakeShape.Pose(progress, 0, drawnIn, motion.swing(progress), swellings);
        }
        double part = (double) (now - bumps.getOrDefault(snake, now - BUMP)) / BUMP;
        return new SnakeShape.Pose(
                1, CRASH_REST_OFFSET * part + 0.24 * Math.sin(Math.PI * Math.sqrt(part)), 0, 0, swellings);
    }
}
