package snakefx.ui.render;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.Board;
import snakefx.engine.Cell;
import snakefx.engine.Direction;
import snakefx.engine.Segment;
import snakefx.engine.SnakeView;

/**
 * Lays out a snake part of the way through a step. Places along it are counted in cells, back from the centre of the
 * cell that the head holds: the drawn head is on its way there from the cell before.
 */
final class SnakeShape {
    private static final double WIDTH = 0.76;
    private static final double TIP_WIDTH = 0.4;
    private static final double TAPER = 3.5;
    private static final double SWELL = 0.2;

    /** The part of a step in which the head swings round. */
    private static final double SWING = 0.45;

    /**
     * How the snake holds itself.
     *
     * @param progress through the last step, from 0 to 1
     * @param lunge how far a dead head is pushed towards what it hit
     */
    record Pose(double progress, double lunge, List<Swelling> swellings) {}

    /** An apple on its way down, {@code place} cells behind the head, with a size from 0 to 1. */
    record Swelling(double place, double size) {}

    private final SnakeView snake;
    private final Board board;
    private final Pose pose;
    private final List<Segment> path;
    private final double headAt;
    private final double tailAt;

    SnakeShape(SnakeView snake, Board board, Pose pose) {
        this.snake = snake;
        this.board = board;
        this.pose = pose;
        path = new ArrayList<>(snake.segments());
        snake.vacated().ifPresent(path::add);
        headAt = 1 - pose.progress();
        tailAt = snake.length() - 1 + (snake.vacated().isPresent() ? headAt : 0);
    }

    void addTo(List<Sprite> sprites) {
        for (int i = path.size() - 1; i >= 0; i--) {
            addBody(i, sprites);
        }
        double tipWidth = widthAt(tailAt);
        addOnPath(tailAt, (x, y) -> new Sprite.Tip(x, y, tipWidth), sprites);
        Direction heading = snake.heading();
        double facing = facing();
        double gaze = angle(heading, snake.nextHeading());
        addOnPath(
                headAt,
                (x, y) -> new Sprite.Head(
                        x + heading.dx() * pose.lunge(), y + heading.dy() * pose.lunge(), facing, gaze, !snake.alive()),
                sprites);
    }

    private void addBody(int index, List<Sprite> sprites) {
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
        var girth = new Sprite.Girth(widthAt(index - from), widthAt(index - (from + to) / 2), widthAt(index - to));
        Cell cell = segment.cell();
        sprites.add(new Sprite.Body(cell.x() + 0.5, cell.y() + 0.5, in, out, from, to, radius, girth));
    }

    /** What is crossing an edge that wraps shows on both sides. */
    private void addOnPath(double place, Placed sprite, List<Sprite> sprites) {
        int index = (int) place;
        double back = place - index;
        Cell cell = path.get(index).cell();
        Direction way = path.get(index).entered();
        sprites.add(sprite.at(cell.x() + 0.5 - way.dx() * back, cell.y() + 0.5 - way.dy() * back));
        if (back > 0 && !board.size().contains(cell.towards(way, -1))) {
            Cell before = path.get(index + 1).cell();
            sprites.add(sprite.at(before.x() + 0.5 + way.dx() * (1 - back), before.y() + 0.5 + way.dy() * (1 - back)));
        }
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
        double heading = angle(Direction.RIGHT, snake.heading());
        double left = Math.max(0, 1 - pose.progress() / SWING);
        return left == 0 ? heading : heading - angle(path.get(1).entered(), snake.heading()) * left * left;
    }

    private static double angle(Direction from, Direction to) {
        if (to == from || to == from.opposite()) {
            return to == from ? 0 : 180;
        }
        return to == from.clockwise() ? 90 : -90;
    }

    private interface Placed {
        Sprite at(double x, double y);
    }
}
