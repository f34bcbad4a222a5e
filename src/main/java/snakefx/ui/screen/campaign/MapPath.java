package snakefx.ui.screen.campaign;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import snakefx.content.Maze;
import snakefx.engine.grid.Direction;

/** Finds the maze on a map that an arrow leads to. */
final class MapPath {
    /** A maze counts as lying in an arrow's direction if the cosine of the angle to it is above this. */
    private static final double LEAST_ALIGNMENT = 0.3;

    private MapPath() {}

    static Point2D placeOf(Maze maze) {
        return new Point2D(maze.entry().place().x(), maze.entry().place().y()).multiply(0.01);
    }

    /**
     * Returns the maze that lies most nearly in a direction, of those that a path joins or else of all. Past the first
     * and the last, the next map begins.
     */
    static Maze towards(Maze from, Direction way) {
        List<Maze> all = Maze.in(from.pack());
        ToDoubleFunction<Maze> alignment =
                maze -> placeOf(maze).subtract(placeOf(from)).normalize().dotProduct(way.dx(), way.dy());
        List<Maze> ahead = all.stream()
                .filter(maze ->
                        maze.chapter().equals(from.chapter()) && alignment.applyAsDouble(maze) > LEAST_ALIGNMENT)
                .toList();
        return all.stream()
                .filter(maze -> maze.number() == from.number() + way.dx()
                        && !maze.chapter().equals(from.chapter()))
                .findFirst()
                .or(() ->
                        ahead.stream().filter(maze -> areJoined(from, maze)).max(Comparator.comparingDouble(alignment)))
                .or(() -> ahead.stream()
                        .min(Comparator.comparingDouble(
                                maze -> placeOf(maze).distance(placeOf(from)) / alignment.applyAsDouble(maze))))
                .orElse(from);
    }

    private static boolean areJoined(Maze one, Maze other) {
        return one.previous().equals(Optional.of(other)) || other.previous().equals(Optional.of(one));
    }
}
