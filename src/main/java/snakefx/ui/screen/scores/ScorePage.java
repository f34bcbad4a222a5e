package snakefx.ui.screen.scores;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Names;
import snakefx.content.Category;
import snakefx.content.level.LevelId;
import snakefx.engine.twist.TwistType;
import snakefx.player.DailyRecord;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.text.Words;

/**
 * One entry in the list of tables: a category, or all the days of the daily challenge.
 *
 * @param categories the entry's categories, the last played first
 */
record ScorePage(ScoreGroup group, String title, String details, List<Category> categories) {
    /** Returns a page for each table, the last played first. */
    static List<ScorePage> all(ScoreBooks books, LocalDate today, Words words) {
        List<Category> played = books.categories();
        List<Category> days = played.stream().filter(it -> it.day().isPresent()).toList();
        var pages = new ArrayList<ScorePage>();
        for (Category category : played) {
            if (category.day().isEmpty()) {
                pages.add(new ScorePage(
                        ScoreGroup.of(category),
                        words.phrases().titleWithTwists(category),
                        details(category, played, words),
                        List.of(category)));
            } else if (category.equals(days.get(0))) {
                String streak =
                        words.format("daily.streak", DailyRecord.of(books.own()).streak(today));
                pages.add(new ScorePage(ScoreGroup.DAILY, words.phrases().title(category), streak, days));
            }
        }
        return pages;
    }

    /** Returns a category's options. A level that was changed under one name gets the start of its hash too. */
    private static String details(Category category, List<Category> played, Words words) {
        String options = words.phrases().subtitle(category);
        return category.level()
                .filter(level -> ScoreGroup.of(category) == ScoreGroup.OWN_LEVELS && hasNamesake(level, played))
                .map(level -> words.format("scores.version", Names.cut(level.hash(), 4), options))
                .orElse(options);
    }

    private static boolean hasNamesake(LevelId level, List<Category> played) {
        return played.stream()
                .flatMap(category -> category.level().stream())
                .anyMatch(other -> !other.equals(level) && other.name().equals(level.name()));
    }

    /** Returns the twists of a page. The days of the daily challenge have none in common. */
    Set<TwistType> twists() {
        return daily() ? Set.of() : categories.get(0).options().twists();
    }

    Standing standing(ScoreBooks books) {
        List<Score> own = daily()
                ? DailyRecord.of(books.own()).bestOfEachDay()
                : books.own().ranking(categories.get(0));
        return new Standing(
                Stream.concat(own.stream(), books.friendsIn(categories).stream())
                        .sorted(Score.BEST_FIRST)
                        .toList(),
                0);
    }

    /**
     * Returns the run to highlight, which is the newest. For the daily challenge it is the best of the last day played,
     * because a day shows only its best run.
     */
    Optional<Score> newest(ScoreBook book) {
        return daily() ? book.ranking(categories.get(0)).stream().findFirst() : book.newest(categories.get(0));
    }

    int runs(ScoreBooks books) {
        return categories.stream()
                        .mapToInt(it -> books.own().ranking(it).size())
                        .sum()
                + books.friendsIn(categories).size();
    }

    /** Returns the best time to each split in words, or an empty string if there is none. */
    String bestSplits(ScoreBook book, Words words) {
        return daily()
                ? ""
                : book.bestSplits(categories.get(0)).entrySet().stream()
                        .map(best -> words.get("split.short", best.getKey()) + " "
                                + words.phrases().time(best.getValue()))
                        .collect(Collectors.joining(" · "));
    }

    boolean daily() {
        return categories.get(0).day().isPresent();
    }
}
