package snakefx.ui.screen.campaign;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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

    private MapPath() {}

    /** A maze lies in each of the two bends, and the others share the three rows. */
    static Point2D placeOf(Maze maze) {
        List<Maze> world = Maze.in(maze.world());
        int middle = (world.size() - 2) / 3;
        int bottom = (world.size() - 1 - middle) / 2;
        int top = world.size() - 2 - middle - bottom;
        return Stream.of(
                        row(0.19, 0.63, 0.84, bottom),
                        Stream.of(new Point2D(0.82, 0.67)),
                        row(0.66 - 0.1 / middle, 0.3 + 0.1 / middle, 0.5, middle),
                        Stream.of(new Point2D(0.13, 0.33)),
                        row(0.34, 0.87, 0.16, top))
                .flatMap(stops -> stops)
                .toList()
                .get(world.indexOf(maze));
    }

    /**
     * Returns the maze that an arrow leads to. That is the next or the last one on the path if it lies that way, and
     * otherwise the nearest that does. The path's two ends lead on to the other worlds.
     */
    static Maze towards(Maze from, Direction way) {
        List<Maze> world = Maze.in(from.world());
        boolean leavesWorld = way.dx() != 0 && from.equals(world.get(way == Direction.LEFT ? 0 : world.size() - 1));
        return Maze.ALL.stream()
                .filter(maze -> leavesWorld
                        ? maze.number() == from.number() + way.dx()
                        : maze.world() == from.world()
                                && placeOf(maze).subtract(placeOf(from)).dotProduct(way.dx(), way.dy()) > 0)
                .min(Comparator.comparing((Maze maze) -> maze.number() != from.number() + 1)
                        .thenComparing(maze -> maze.number() != from.number() - 1)
                        .thenComparingDouble(maze -> placeOf(maze).distance(placeOf(from))))
                .orElse(from);
    }

    private static Stream<Point2D> row(double firstX, double lastX, double y, int stops) {
        return IntStream.range(0, stops)
                .mapToObj(stop -> new Point2D(firstX + (lastX - firstX) * stop / (stops - 1), y));
    }
}
