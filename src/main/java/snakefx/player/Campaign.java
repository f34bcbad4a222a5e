package snakefx.player;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.Maze;

/** How far the player has come in the campaign: the shortest time in which each maze was won. */
public record Campaign(Map<Maze, Long> bestMillis) {
    public static final Campaign NEW = new Campaign(Map.of());

    public Campaign {
        bestMillis = Map.copyOf(bestMillis);
    }

    public Campaign withWin(Maze maze, long millis) {
        var times = new HashMap<>(bestMillis);
        times.merge(maze, millis, Math::min);
        return new Campaign(times);
    }

    public Optional<Long> best(Maze maze) {
        return Optional.ofNullable(bestMillis.get(maze));
    }

    /** 0 until the maze is won. */
    public int stars(Maze maze) {
        return best(maze).map(maze::stars).orElse(0);
    }

    public int stars() {
        return bestMillis.keySet().stream().mapToInt(this::stars).sum();
    }

    /** Each win opens the maze after it. */
    public boolean unlocked(Maze maze) {
        return maze.number() == 1
                || bestMillis.keySet().stream()
                        .anyMatch(won -> won == maze || won.next().equals(Optional.of(maze)));
    }

    /** The first maze that is not won yet, or else the first that lacks a star. */
    public Maze suggestion() {
        return Stream.of(Maze.values())
                .min(Comparator.comparingInt(maze -> stars(maze) == 0 ? 0 : stars(maze) < Maze.MOST_STARS ? 1 : 2))
                .orElseThrow();
    }
}
