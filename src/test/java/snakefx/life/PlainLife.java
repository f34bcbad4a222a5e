package snakefx.life;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The oracle: Life cell by cell, with no cleverness to get wrong. */
final class PlainLife {
    record Spot(long x, long y) {}

    private PlainLife() {}

    static Set<Spot> spots(Cells cells) {
        var spots = new HashSet<Spot>();
        cells.forEachRun((x, y, length) -> {
            for (long i = 0; i < length; i++) {
                spots.add(new Spot(x + i, y));
            }
        });
        return spots;
    }

    static Set<Spot> step(Set<Spot> live, Rule rule) {
        World world = rule.world();
        Map<Spot, Integer> neighbours = new HashMap<>();
        for (Spot spot : live) {
            neighbours.putIfAbsent(spot, 0);
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    if (dx != 0 || dy != 0) {
                        var next = new Spot(
                                wrap(spot.x + dx, world.width(), world), wrap(spot.y + dy, world.height(), world));
                        neighbours.merge(next, 1, Integer::sum);
                    }
                }
            }
        }
        var next = new HashSet<Spot>();
        neighbours.forEach((spot, count) -> {
            int wanted = live.contains(spot) ? rule.survival() : rule.birth();
            if ((wanted >> count & 1) == 1 && inside(spot.x, world.width()) && inside(spot.y, world.height())) {
                next.add(spot);
            }
        });
        return next;
    }

    private static long wrap(long place, int side, World world) {
        return side == 0 || !world.wraps() ? place : Math.floorMod(place + side / 2, side) - side / 2;
    }

    private static boolean inside(long place, int side) {
        return side == 0 || (place + side / 2 >= 0 && place + side / 2 < side);
    }
}
