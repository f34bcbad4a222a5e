package snakefx.ui.screen.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.Category;
import snakefx.content.Daily;
import snakefx.content.Medal;
import snakefx.content.Setup;
import snakefx.player.DailyRecord;
import snakefx.player.ScoreBook;
import snakefx.text.Words;

/** The daily challenge, which is played for medals. */
record ChallengeDays(ScoreBook book, DailyRecord days, Words words) implements DailyGame {
    @Override
    public Optional<Setup> of(LocalDate day) {
        return Optional.of(Daily.setup(day));
    }

    @Override
    public String about(LocalDate day) {
        return words.phrases().subtitle(Daily.setup(day).category());
    }

    @Override
    public String result(LocalDate day) {
        return words.format("daily.best", book.best(Daily.setup(day).category()));
    }

    @Override
    public List<Target> targets(LocalDate day) {
        Category game = Daily.setup(day).category();
        return Stream.of(Medal.values())
                .map(medal -> new Target(
                        medal,
                        medal.points(game),
                        book.best(game) >= medal.points(game),
                        words.format("medal.points", words.get("medal", medal), medal.points(game))))
                .toList();
    }

    @Override
    public int streak(LocalDate today) {
        return days.streak(today);
    }

    @Override
    public Optional<Outcome> outcome(LocalDate day) {
        return days.bestOfEachDay().stream()
                .filter(run -> run.category().day().equals(Optional.of(day)))
                .findFirst()
                .map(run -> {
                    Optional<Medal> medal = Medal.earnedBy(run.points(), run.category());
                    return new Outcome(
                            medal.map(it -> "icons/medal-" + it.id()),
                            words.format("home.points", run.points())
                                    + medal.map(it -> ", " + words.get("medal", it))
                                            .orElse(""));
                });
    }
}
