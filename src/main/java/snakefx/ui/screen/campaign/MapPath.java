package snakefx.ui.screen.campaign;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import snakefx.content.Maze;
import snakefx.engine.grid.Direction;

/** The path through a world. Its points are parts of the map's width and height. */
final class MapPath {
    /** The path's corners. It comes in from the left at the bottom, and ends at the top right. */
    static final List<Point2D> CORNERS = List.of(
            new Point2D(-1, 0.84),
            new Point2D(0.82, 0.84),
            new Point2D(0.82, 0.5),
            new Point2D(0.13, 0.5),
            new Point2D(0.13, 0.16),
            new Point2D(0.87, 0.16));

    /** The places of a world's mazes, in their order. */
    private static final List<Point2D> STOPS = List.of(
            new Point2D(0.19, 0.84),
            new Point2D(0.41, 0.84),
            new Point2D(0.63, 0.84),
            new Point2D(0.82, 0.67),
            new Point2D(0.61, 0.5),
            new Point2D(0.35, 0.5),
            new Point2D(0.13, 0.33),
            new Point2D(0.34, 0.16),
            new Point2D(0.6, 0.16),
            new Point2D(0.87, 0.16));

    private MapPath() {}

    static Point2D placeOf(Maze maze) {
        return STOPS.get((maze.number() - 1) % Maze.PER_WORLD);
    }

    /**
     * Returns the maze that an arrow leads to. That is the next or the last one on the path if it lies that way, and
     * otherwise the nearest that does. The path's two ends lead on to the other worlds.
     */
    static Maze towards(Maze from, Direction way) {
        int place = (from.number() - 1) % Maze.PER_WORLD;
        boolean leavesWorld =
                (place == 0 && way == Direction.LEFT) || (place == Maze.PER_WORLD - 1 && way == Direction.RIGHT);
        return Stream.of(Maze.values())
                .filter(maze -> leavesWorld
                        ? maze.number() == from.number() + way.dx()
                        : maze.world() == from.world()
                                && placeOf(maze).subtract(placeOf(from)).dotProduct(way.dx(), way.dy()) > 0)
                .min(Comparator.comparing((Maze maze) -> maze.number() != from.number() + 1)
                        .thenComparing(maze -> maze.number() != from.number() - 1)
                        .thenComparingDouble(maze -> placeOf(maze).distance(placeOf(from))))
                .orElse(from);
    }
}
