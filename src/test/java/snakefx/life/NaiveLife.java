package snakefx.life;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Computes Life cell by cell as the test oracle, with no optimisation that could be wrong. */
final class NaiveLife {
    record Point(long x, long y) {}

    private NaiveLife() {}

    static Set<Point> points(LiveCells cells) {
        var points = new HashSet<Point>();
        cells.unpacked().forEachRun((x, y, length) -> {
            for (long i = 0; i < length; i++) {
                points.add(new Point(x + i, y));
            }
        });
        return points;
    }

    static Set<Point> step(Set<Point> live, Rule rule) {
        World world = rule.world();
        Map<Point, Integer> neighbours = new HashMap<>();
        for (Point point : live) {
            neighbours.putIfAbsent(point, 0);
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    if (dx != 0 || dy != 0) {
                        var next = new Point(
                                wrap(point.x + dx, world.width(), world), wrap(point.y + dy, world.height(), world));
                        neighbours.merge(next, 1, Integer::sum);
                    }
                }
            }
        }
        var next = new HashSet<Point>();
        neighbours.forEach((point, count) -> {
            int liveCounts = live.contains(point) ? rule.survival() : rule.birth();
            if ((liveCounts >> count & 1) == 1 && inside(point.x, world.width()) && inside(point.y, world.height())) {
                next.add(point);
            }
        });
        return next;
    }

    private static long wrap(long coordinate, int side, World world) {
        return side == 0 || !world.wraps() ? coordinate : Math.floorMod(coordinate + side / 2, side) - side / 2;
    }

    private static boolean inside(long coordinate, int side) {
        return side == 0 || (coordinate + side / 2 >= 0 && coordinate + side / 2 < side);
    }
}
