package snakefx.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.content.Arena;
import snakefx.content.Category;
import snakefx.replay.Split;

/**
 * Every stored run, filed by category, so that a question or a change looks at one category alone. Making a change
 * twice gives the same book as making it once, so a save can safely be tried again.
 *
 * @param tables one for each category, with the last played at the end
 * @param unknownRuns the stored text of the runs that only a newer version can read, to be saved again as it is
 */
public record ScoreBook(List<Table> tables, List<String> unknownRuns) {
    public static final ScoreBook EMPTY = new ScoreBook(List.of(), List.of());
    public static final int TABLE_SIZE = 10;
    public static final int RECENT_RUNS = 20;

    /** The runs of one category, in the order of entry. */
    public record Table(Category category, List<Score> runs) {}

    /** Returns the book that entering these runs one by one would give. */
    public static ScoreBook of(List<Score> runs) {
        Map<Category, List<Score>> filed = new LinkedHashMap<>(16, 0.75f, true);
        runs.forEach(run ->
                filed.computeIfAbsent(run.category(), key -> new ArrayList<>()).add(run));
        return new ScoreBook(
                filed.entrySet().stream()
                        .map(entry -> new Table(entry.getKey(), List.copyOf(entry.getValue())))
                        .toList(),
                List.of());
    }

    public List<Score> runs() {
        return tables.stream().flatMap(table -> table.runs().stream()).toList();
    }

    /** Enters a run, in place of an earlier entry for the same run. */
    public ScoreBook with(Score score) {
        Stream<Score> others =
                runsOf(score.category()).stream().filter(run -> !run.id().equals(score.id()));
        var table = new Table(
                score.category(), Stream.concat(others, Stream.of(score)).toList());
        return new ScoreBook(
                Stream.concat(without(score.category()).tables.stream(), Stream.of(table))
                        .toList(),
                unknownRuns);
    }

    /** Enters a run as {@link #with} does, and marks it if its seed had been played before it began. */
    public ScoreBook entered(Score score) {
        List<Score> sameSeed = runsOf(score.category()).stream()
                .filter(run -> run.seed() == score.seed())
                .toList();
        boolean known = sameSeed.stream()
                .filter(run -> run.id().equals(score.id()))
                .findFirst()
                .map(Score::knownSeed)
                .orElse(score.knownSeed() || !sameSeed.isEmpty());
        return with(score.withKnownSeed(known));
    }

    /** Gives a run another name, if it is still in the book. */
    public ScoreBook renamed(Score score, String name) {
        return runsOf(score.category()).stream()
                .filter(run -> run.id().equals(score.id()))
                .findFirst()
                .map(run -> with(run.withName(name)))
                .orElse(this);
    }

    public ScoreBook without(Category category) {
        return new ScoreBook(
                tables.stream()
                        .filter(table -> !table.category().equals(category))
                        .toList(),
                unknownRuns);
    }

    public ScoreBook withoutRuns(Set<String> ids) {
        List<Score> others =
                runs().stream().filter(run -> !ids.contains(run.id())).toList();
        return new ScoreBook(of(others).tables, unknownRuns);
    }

    /** Returns the categories that have scores, the last played first. */
    public List<Category> categories() {
        var categories = new ArrayList<Category>();
        tables.forEach(table -> categories.add(0, table.category()));
        return categories;
    }

    /** Returns the arena that was played last. */
    public Arena lastArena() {
        return categories().stream()
                .flatMap(category -> category.arena().stream())
                .findFirst()
                .orElse(Arena.USUAL);
    }

    /** Returns every run of a category, the best first. */
    public List<Score> ranking(Category category) {
        return runsOf(category).stream().sorted(Score.BEST_FIRST).toList();
    }

    /** Returns the most points in a category, or 0 if the category has no runs. */
    public int best(Category category) {
        return runsOf(category).stream().mapToInt(Score::points).max().orElse(0);
    }

    public Optional<Score> newest(Category category) {
        List<Score> runs = runsOf(category);
        return runs.isEmpty() ? Optional.empty() : Optional.of(runs.get(runs.size() - 1));
    }

    /** Returns the latest runs of all categories, the newest first. */
    public List<Score> latest(int count) {
        var runs = new ArrayList<>(runs());
        runs.sort(Comparator.comparing(Score::date));
        Collections.reverse(runs);
        return List.copyOf(runs.subList(0, Math.min(count, runs.size())));
    }

    /** Returns the shortest time that any run of a category has taken to each split. */
    public Map<Split, Long> bestSplits(Category category) {
        var best = new EnumMap<Split, Long>(Split.class);
        runsOf(category).forEach(run -> run.splits().forEach((split, millis) -> best.merge(split, millis, Math::min)));
        return best;
    }

    private List<Score> runsOf(Category category) {
        return tables.stream()
                .filter(table -> table.category().equals(category))
                .findFirst()
                .map(Table::runs)
                .orElse(List.of());
    }
}
