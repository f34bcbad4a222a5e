package snakefx.player;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.mode.Category;

/**
 * Every stored run. Making a change twice gives the same book as making it once, so a save can safely be tried again.
 *
 * @param runs in the order of entry
 */
public record ScoreBook(List<Score> runs) {
    public static final ScoreBook EMPTY = new ScoreBook(List.of());
    public static final int TABLE_SIZE = 10;

    public ScoreBook {
        runs = List.copyOf(runs);
    }

    /** Enters a run, in place of an earlier entry for the same run. */
    public ScoreBook with(Score score) {
        Stream<Score> others = runs.stream().filter(run -> !run.id().equals(score.id()));
        return new ScoreBook(Stream.concat(others, Stream.of(score)).toList());
    }

    public ScoreBook renamed(String id, String name) {
        return new ScoreBook(runs.stream()
                .map(run -> run.id().equals(id) ? run.withName(name) : run)
                .toList());
    }

    public ScoreBook without(Category category) {
        return new ScoreBook(runs.stream().filter(in(category).negate()).toList());
    }

    /** The categories that have scores, the last played first. */
    public List<Category> categories() {
        return newestFirst().map(Score::category).distinct().toList();
    }

    /** Every run of a category, best first. */
    public List<Score> ranking(Category category) {
        return runs.stream().filter(in(category)).sorted(Score.BEST_FIRST).toList();
    }

    /** The most points in a category, or 0. */
    public int best(Category category) {
        return runs.stream().filter(in(category)).mapToInt(Score::points).max().orElse(0);
    }

    public Optional<Score> newest(Category category) {
        return newestFirst().filter(in(category)).findFirst();
    }

    private Stream<Score> newestFirst() {
        return IntStream.range(0, runs.size()).mapToObj(age -> runs.get(runs.size() - 1 - age));
    }

    private static Predicate<Score> in(Category category) {
        return run -> run.category().equals(category);
    }
}
