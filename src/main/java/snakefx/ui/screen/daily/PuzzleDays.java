package snakefx.ui.screen.daily;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import snakefx.content.DailyPuzzles;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.player.PuzzleProgress;
import snakefx.text.Words;

/** The daily puzzle, which is played for a tick or a crown. */
record PuzzleDays(PuzzleProgress progress, Words words) implements DailyGame {
    @Override
    public Optional<Setup> of(LocalDate day) {
        return DailyPuzzles.of(day).map(Puzzle::setup);
    }

    @Override
    public String about(LocalDate day) {
        return DailyPuzzles.of(day)
                .map(puzzle ->
                        words.format("daily.puzzle.about", day.getDayOfWeek().getValue(), puzzle.fewestMoves()))
                .orElse(words.get("daily.puzzle.none"));
    }

    @Override
    public String result(LocalDate day) {
        return outcome(day).map(Outcome::inWords).orElse(words.get("puzzles.status.open"));
    }

    @Override
    public List<Target> targets(LocalDate day) {
        return List.of();
    }

    @Override
    public int streak(LocalDate today) {
        return progress.streaks().upTo(today);
    }

    @Override
    public Optional<Outcome> outcome(LocalDate day) {
        return DailyPuzzles.of(day)
                .filter(progress::isSolved)
                .map(puzzle -> progress.isCrowned(puzzle)
                        ? new Outcome(Optional.of("icons/crown"), words.get("daily.puzzle.crowned"))
                        : new Outcome(Optional.of("icons/tick"), words.get("daily.puzzle.solved")));
    }
}
