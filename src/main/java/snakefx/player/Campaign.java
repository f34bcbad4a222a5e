package snakefx.player;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.content.Maze;
import snakefx.content.level.Pack;

/**
 * The player's progress in the campaign and in packs, by the mazes' ids. Those of a pack that is gone are kept too.
 *
 * @param bestMillis the shortest time in which each maze was won
 * @param bestApples the most apples that were eaten in a win, for the mazes that are for surviving
 * @param opened the mazes that wins opened under {@link EarlierCampaigns earlier orders}
 * @param wonGently the mazes that were won at the gentle speed, which earns one star
 */
public record Campaign(
        Map<String, Long> bestMillis, Map<String, Long> bestApples, Set<String> opened, Set<String> wonGently) {
    public static final Campaign NEW = new Campaign(Map.of(), Map.of(), Set.of(), Set.of());

    public Campaign {
        bestMillis = Map.copyOf(bestMillis);
        bestApples = Map.copyOf(bestApples);
        opened = Set.copyOf(opened);
        wonGently = Set.copyOf(wonGently);
    }

    public Campaign withWin(Maze maze, long millis, int apples) {
        var times = new HashMap<>(bestMillis);
        times.merge(maze.id(), millis, Math::min);
        var eaten = new HashMap<>(bestApples);
        if (maze.isSurvival()) {
            eaten.merge(maze.id(), (long) apples, Math::max);
        }
        return new Campaign(times, eaten, opened, wonGently);
    }

    public Campaign withGentleWin(Maze maze) {
        return new Campaign(
                bestMillis,
                bestApples,
                opened,
                Stream.concat(wonGently.stream(), Stream.of(maze.id())).collect(Collectors.toSet()));
    }

    public Optional<Long> best(Maze maze) {
        return Optional.ofNullable(bestMillis.get(maze.id()));
    }

    public int mostApples(Maze maze) {
        return bestApples.getOrDefault(maze.id(), 0L).intValue();
    }

    public boolean isWon(Maze maze) {
        return best(maze).isPresent() || wonGently.contains(maze.id());
    }

    /** Returns the mazes of the campaign that are won. */
    public List<Maze> won() {
        return Maze.ALL.stream().filter(this::isWon).toList();
    }

    /** Returns a maze's stars, which are 0 until it is won. */
    public int stars(Maze maze) {
        return best(maze).map(millis -> maze.stars(millis, mostApples(maze))).orElse(isWon(maze) ? 1 : 0);
    }

    public int stars() {
        return stars(Maze.CAMPAIGN);
    }

    public int stars(Pack pack) {
        return Maze.in(pack).stream().mapToInt(this::stars).sum();
    }

    /** Returns whether a maze can be played. */
    public boolean unlocked(Maze maze) {
        return isWon(maze)
                || opened.contains(maze.id())
                || openers(maze).isEmpty()
                || openers(maze).stream().anyMatch(this::isWon);
    }

    /**
     * Returns the mazes of which a win opens one. On the main path one maze can be skipped, but not the last of a
     * chapter. A side path opens with the maze that it leads off.
     */
    public static List<Maze> openers(Maze maze) {
        Optional<Maze> skipped = maze.previous()
                .filter(previous -> maze.isMain() && previous.chapter().equals(maze.chapter()));
        return Stream.concat(
                        skipped
                                .flatMap(Maze::previous)
                                .filter(earlier -> earlier.chapter().equals(maze.chapter()))
                                .stream(),
                        maze.previous().stream())
                .toList();
    }

    /**
     * Returns the first open maze that is not won yet, on the main path if there is any, or else the first that lacks a
     * star.
     */
    public Maze suggestion(Pack pack) {
        return Maze.in(pack).stream()
                .filter(this::unlocked)
                .min(Comparator.comparingInt((Maze maze) -> stars(maze) == 0 ? 0 : stars(maze) < Maze.MAX_STARS ? 1 : 2)
                        .thenComparing(maze -> !maze.isMain()))
                .orElseThrow();
    }
}
