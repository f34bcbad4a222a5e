package snakefx.player;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.Maze;

/**
 * The player's progress in the campaign.
 *
 * @param bestMillis the shortest time in which each maze was won, by its id. Mazes that only a newer version has are
 *     kept here, and count for nothing
 */
public record Campaign(Map<String, Long> bestMillis) {
    public static final Campaign NEW = new Campaign(Map.of());

    public Campaign {
        bestMillis = Map.copyOf(bestMillis);
    }

    public Campaign withWin(Maze maze, long millis) {
        var times = new HashMap<>(bestMillis);
        times.merge(maze.id(), millis, Math::min);
        return new Campaign(times);
    }

    public Optional<Long> best(Maze maze) {
        return Optional.ofNullable(bestMillis.get(maze.id()));
    }

    public List<Maze> won() {
        return Stream.of(Maze.values()).filter(maze -> best(maze).isPresent()).toList();
    }

    /** Returns a maze's stars, which are 0 until it is won. */
    public int stars(Maze maze) {
        return best(maze).map(maze::stars).orElse(0);
    }

    public int stars() {
        return won().stream().mapToInt(this::stars).sum();
    }

    /** Returns whether a maze can be played. The first always can, and each win opens the maze after it. */
    public boolean unlocked(Maze maze) {
        return maze.number() == 1
                || won().stream().anyMatch(won -> won == maze || won.next().equals(Optional.of(maze)));
    }

    /** Returns the first maze that is not won yet, or else the first that lacks a star. */
    public Maze suggestion() {
        return Stream.of(Maze.values())
                .min(Comparator.comparingInt(maze -> stars(maze) == 0 ? 0 : stars(maze) < Maze.MAX_STARS ? 1 : 2))
                .orElseThrow();
    }
}
