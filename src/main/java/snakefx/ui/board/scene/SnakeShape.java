package snakefx.ui.board.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.ui.board.art.Svg;

/**
 * Lays out a snake part of the way through a step. Places along it are counted in cells, back from the centre of the
 * cell that the head holds: the drawn head is on its way there from the cell before.
 */
final class SnakeShape {
    private static final double WIDTH = 0.74;
    private static final double TIP_WIDTH = 0.28;
    private static final double TAPER = 3.5;
    private static final double SWELL = 0.18;

    /** The number of cells behind the head from which no swelling is left. */
    private static final int STILL_FROM = 14;

    /** The number of cells that a head may be drawn on during a step, if it dashes. */
    private static final int NECK = 3;

    /** The part of a step in which the head swings round. */
    private static final double HEAD_TURN_PART = 0.45;

    /**
     * The state of a snake's animation in one frame.
     *
     * @param progress how much of the last step has passed, from 0 to 1
     * @param lunge how far a dead head is pushed towards what it hit
     * @param drawnIn how much of the body has followed the head out of the board, from 0 to 1
     * @param swing how far the swinging parts of its overlays have moved, from 0 to 1
     */
    record Pose(double progress, double lunge, double drawnIn, double swing, List<Swelling> swellings) {
        static Pose at(double progress) {
            return new Pose(progress, 0, 0, 0, List.of());
        }
    }

    /** A bulge from a swallowed apple, {@code place} cells behind the head, with a size from 0 to 1. */
    record Swelling(double place, double size) {}

    private final SnakeView snake;
    private final int number;
    private final Board board;
    private final Pose pose;
    private final BodySpriteCache bodyCache;
    private final List<Segment> path;
    private final double headAt;
    private final double tailAt;

    /** The place of a cell's centre within it, which is off the middle while the whole body is being moved. */
    private final double centreX;

    private final double centreY;

    /** Lays out a snake in the colours of the seat with this number. */
    SnakeShape(SnakeView snake, Board board, int number, Pose pose, BodySpriteCache bodyCache) {
        this.bodyCache = bodyCache;
        this.snake = snake;
        this.number = number;
        this.board = board;
        this.pose = pose;
        path = new ArrayList<>(snake.length() + 1);
        snake.segments().forEach(this::addToPath);
        int length = path.size();
        snake.vacated().forEach(this::addToPath);
        double toGo = 1 - pose.progress();
        headAt = snake.advanced() * toGo;
        int trailing = snake.motion() == SnakeView.Motion.GREW_BEHIND ? -1 : path.size() - length;
        tailAt = (length - 1 + trailing * toGo) * (1 - pose.drawnIn());
        centreX = 0.5 - snake.shift().x() * toGo;
        centreY = 0.5 - snake.shift().y() * toGo;
    }

    /**
     * Returns the sprites of the snake, and of those overlays that lie on it. {@code expression} gives the face of a
     * head, which it gets with a calm one.
     */
    List<Sprite> sprites(List<Overlay> overlays, Function<Sprite.Head, Face> expression) {
        var sprites = new ArrayList<Sprite>(path.size() + overlays.size() + 4);
        Map<Cell, List<Overlay>> onBody = overlays.stream()
                .filter(overlay -> overlay.type().anchor() == Anchor.BODY)
                .collect(Collectors.groupingBy(Overlay::cell));
        double tipWidth = widthAt(tailAt);
        addOnPath(tailAt, (x, y) -> new Sprite.TailTip(x, y, tipWidth, number), sprites);
        for (int i = path.size() - 1; i >= 0; i--) {
            Sprite.Body known = liesStill(i) && onBody.isEmpty() ? bodyCache.recall(path.get(i)) : null;
            if (known == null) {
                addBody(i, onBody, sprites);
            } else {
                sprites.add(known);
            }
        }
        double back = angle(
                Direction.LEFT,
                path.get(Math.max(0, (int) Math.ceil(tailAt) - 1)).entered());
        addOverlays(overlays, Anchor.TAIL, back, sprites);
        Direction heading = snake.heading();
        double facing = facing();
        Face calm = Face.calm(angle(heading, snake.nextHeading()));
        double lungeX = heading.dx() * pose.lunge();
        double lungeY = heading.dy() * pose.lunge();
        addOnPath(
                headAt,
                (x, y) -> new Sprite.Head(
                        x + lungeX,
                        y + lungeY,
                        facing,
                        expression.apply(new Sprite.Head(x, y, facing, calm, number)),
                        number),
                sprites);
        addOverlays(overlays, Anchor.HEAD, facing, sprites);
        return sprites;
    }

    /** The part of a snake that is still in its burrow lies on one cell, and is drawn as one segment. */
    private void addToPath(Segment segment) {
        if (path.isEmpty() || !path.get(path.size() - 1).cell().equals(segment.cell())) {
            path.add(segment);
        }
    }

    private void addOverlays(List<Overlay> overlays, Anchor end, double facing, List<Sprite> sprites) {
        boolean atHead = end == Anchor.HEAD;
        var artPose = new Svg.Pose(facing, pose.swing(), 0, number);
        for (Overlay overlay : overlays) {
            if (overlay.isOn(end, atHead ? snake.head() : snake.tail())) {
                addOnPath(atHead ? headAt : tailAt, (x, y) -> Sprite.of(overlay, x, y, 1, artPose), sprites);
            }
        }
    }

    private void addBody(int index, Map<Cell, List<Overlay>> overlays, List<Sprite> sprites) {
        double from = Math.max(-0.5, index - tailAt);
        double to = Math.min(0.5, index - headAt);
        if (from >= to) {
            return;
        }
        Segment segment = path.get(index);
        Direction out = to > 0 ? path.get(index - 1).entered() : segment.entered();
        Direction in = from < 0 ? segment.entered() : out;
        // A bend opens as the head leaves it and closes as the tail arrives, so neither end ever jumps.
        double radius = in == out ? 0 : Math.min(-from, to);
        var widths = new Sprite.Widths(widthAt(index - from), widthAt(index - (from + to) / 2), widthAt(index - to));
        Cell cell = segment.cell();
        var body = new Sprite.Body(cell.x() + centreX, cell.y() + centreY, in, out, from, to, radius, widths, number);
        int before = sprites.size();
        sprites.add(body);
        if (body.hasMiddle()) {
            for (Overlay overlay : overlays.getOrDefault(cell, List.of())) {
                sprites.add(Sprite.of(
                        overlay, body.middleX(), body.middleY(), widths.middle(), new Svg.Pose(0, 0, 0, number)));
            }
        }
        if (from == -0.5 && jumps(index)) {
            sprites.add(new Sprite.JumpMarker(body.x() - in.dx() / 2.0, body.y() - in.dy() / 2.0, in));
        }
        if (to == 0.5 && jumps(index - 1)) {
            sprites.add(new Sprite.JumpMarker(body.x() + out.dx() / 2.0, body.y() + out.dy() / 2.0, out));
        }
        if (liesStill(index) && sprites.size() == before + 1) {
            bodyCache.remember(segment, body);
        }
    }

    private boolean liesStill(int index) {
        return !board.isSideView()
                && index >= (pose.swellings().isEmpty() ? NECK : STILL_FROM)
                && index < tailAt - TAPER - 1;
    }

    /**
     * Adds a sprite at a place along the snake. While it crosses an edge that wraps, it shows on both sides. Where the
     * body jumps, it shows on the nearer side.
     */
    private void addOnPath(double place, Placement sprite, List<Sprite> sprites) {
        int index = (int) place;
        double back = place - index;
        Cell cell = path.get(index).cell();
        Direction way = path.get(index).entered();
        boolean behindJump = back > 0.5 && jumps(index);
        if (!behindJump) {
            sprites.add(sprite.at(cell.x() + centreX - way.dx() * back, cell.y() + centreY - way.dy() * back));
        }
        if (behindJump || (back > 0 && !jumps(index) && !board.size().contains(cell.towards(way, -1)))) {
            Cell before = path.get(index + 1).cell();
            sprites.add(sprite.at(
                    before.x() + centreX + way.dx() * (1 - back), before.y() + centreY + way.dy() * (1 - back)));
        }
    }

    /**
     * Returns whether the body jumps here, which means that a segment is not the next cell on from the one behind it.
     */
    private boolean jumps(int index) {
        Segment segment = path.get(index);
        return index + 1 < path.size()
                && !segment.cell().equals(board.beyond(path.get(index + 1).cell(), segment.entered()));
    }

    private double widthAt(double place) {
        double taper = Math.max(1, Math.min(TAPER, tailAt - headAt));
        double width = TIP_WIDTH + (WIDTH - TIP_WIDTH) * Math.min(1, (tailAt - place) / taper);
        double swell = 0;
        for (Swelling swelling : pose.swellings()) {
            double distance = Math.min(1, Math.abs(place - headAt - swelling.place()) / 1.2);
            swell = Math.max(swell, swelling.size() * (1 + Math.cos(distance * Math.PI)) / 2);
        }
        return width + SWELL * swell;
    }

    private double facing() {
        // A head that moves twice in a step enters the cell behind its own first.
        int entering = Math.max(0, (int) Math.ceil(headAt) - 1);
        Direction way = entering == 0 ? snake.heading() : path.get(entering).entered();
        double heading = angle(Direction.RIGHT, way);
        double left = Math.max(0, 1 - (1 - headAt + entering) / HEAD_TURN_PART);
        return left == 0 ? heading : heading - angle(path.get(entering + 1).entered(), way) * left * left;
    }

    private static double angle(Direction from, Direction to) {
        if (to == from || to == from.opposite()) {
            return to == from ? 0 : 180;
        }
        return to == from.clockwise() ? 90 : -90;
    }

    private interface Placement {
        Sprite at(double x, double y);
    }
}
