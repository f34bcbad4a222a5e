package snakefx.player;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import snakefx.content.Maze;
import snakefx.content.ShortCode;

/**
 * The player's progress in the campaign, by the mazes' ids. Mazes that only a newer version has are kept here, and
 * count for nothing.
 *
 * @param bestMillis the shortest time in which each maze was won
 * @param bestApples the most apples that were eaten in a win, for the mazes that are for surviving
 * @param opened the mazes that wins opened under the first release, whose order was another
 */
public record Campaign(Map<String, Long> bestMillis, Map<String, Long> bestApples, Set<String> opened) {
    public static final Campaign NEW = new Campaign(Map.of(), Map.of(), Set.of());

    private static final int OPENED_BY_A_WIN = 2;

    /** The first release played its mazes in the order of their numbers in short codes. */
    private static final List<String> FIRST_ORDER = ShortCode.MAZES.subList(0, 20);

    public Campaign {
        bestMillis = Map.copyOf(bestMillis);
        bestApples = Map.copyOf(bestApples);
        opened = Set.copyOf(opened);
    }

    /** Returns the progress that these wins gave in the first release, where each opened the next of its mazes. */
    public static Campaign ofTheFirstRelease(Map<String, Long> bestMillis) {
        return new Campaign(
                bestMillis,
                Map.of(),
                IntStream.range(1, FIRST_ORDER.size())
                        .filter(place -> bestMillis.containsKey(FIRST_ORDER.get(place - 1)))
                        .mapToObj(FIRST_ORDER::get)
                        .collect(Collectors.toSet()));
    }

    public Campaign withWin(Maze maze, long millis, int apples) {
        var times = new HashMap<>(bestMillis);
        times.merge(maze.id(), millis, Math::min);
        var eaten = new HashMap<>(bestApples);
        if (maze.isSurvival()) {
            eaten.merge(maze.id(), (long) apples, Math::max);
        }
        return new Campaign(times, eaten, opened);
    }

    public Optional<Long> best(Maze maze) {
        return Optional.ofNullable(bestMillis.get(maze.id()));
    }

    public int mostApples(Maze maze) {
        return bestApples.getOrDefault(maze.id(), 0L).intValue();
    }

    public List<Maze> won() {
        return Maze.ALL.stream().filter(maze -> best(maze).isPresent()).toList();
    }

    /** Returns a maze's stars, which are 0 until it is won. */
    public int stars(Maze maze) {
        return best(maze).map(millis -> maze.stars(millis, mostApples(maze))).orElse(0);
    }

    public int stars() {
        return won().stream().mapToInt(this::stars).sum();
    }

    /** Returns whether a maze can be played. The first always can, and each win opens the two mazes after it. */
    public boolean unlocked(Maze maze) {
        return maze.number() == 1
                || opened.contains(maze.id())
                || won().stream()
                        .anyMatch(won ->
                                won.number() <= maze.number() && maze.number() <= won.number() + OPENED_BY_A_WIN);
    }

    /** Returns the first open maze that is not won yet, or else the first that lacks a star. */
    public Maze suggestion() {
        return Maze.ALL.stream()
                .filter(this::unlocked)
                .min(Comparator.comparingInt(maze -> stars(maze) == 0 ? 0 : stars(maze) < Maze.MAX_STARS ? 1 : 2))
                .orElseThrow();
    }
}
