package snakefx.ui.screen.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import snakefx.content.Medal;
import snakefx.content.Setup;

/** One of the two games of the daily page, with what the player has achieved in it. */
sealed interface DailyGame permits ChallengeDays, PuzzleDays {
    /** A medal of a day's game, with the score that earns it. */
    record Target(Medal medal, int points, boolean isEarned, String inWords) {}

    /** How a day that was played went, and the picture that stands for that if there is one. */
    record Outcome(Optional<String> picture, String inWords) {}

    /** Returns a day's game, unless that day has none. */
    Optional<Setup> of(LocalDate day);

    String about(LocalDate day);

    String result(LocalDate day);

    List<Target> targets(LocalDate day);

    int streak(LocalDate today);

    Optional<Outcome> outcome(LocalDate day);
}
