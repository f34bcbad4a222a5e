package snakefx.player;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.content.DailyPuzzles;
import snakefx.content.Puzzle;
import snakefx.content.level.Pack;

/**
 * The ids of the puzzles that the player has solved. Those of a pack that is gone, or that only a newer version has,
 * are kept, and count for nothing.
 * @param crowned the puzzles that were solved in the fewest moves with no hint
 * @param onTheDay the daily puzzles that were solved on their own day
 */
public record PuzzleProgress(Set<String> solved, Set<String> crowned, Set<String> onTheDay) {
    public static final PuzzleProgress NEW = new PuzzleProgress(Set.of(), Set.of(), Set.of());

    private static final int OPEN_AT_A_TIME = 5;

    public PuzzleProgress {
        solved = Set.copyOf(solved);
        crowned = Set.copyOf(crowned);
        onTheDay = Set.copyOf(onTheDay);
    }

    public PuzzleProgress withSolved(Puzzle puzzle, boolean earnsCrown) {
        return new PuzzleProgress(with(solved, puzzle), earnsCrown ? with(crowned, puzzle) : crowned, onTheDay);
    }

    public PuzzleProgress withSolvedOnItsDay(Puzzle puzzle) {
        return new PuzzleProgress(solved, crowned, with(onTheDay, puzzle));
    }

    /** Returns the days whose puzzle was solved on that day. */
    public Streaks streaks() {
        return new Streaks(
                onTheDay.stream().flatMap(id -> DailyPuzzles.dayOf(id).stream()).collect(Collectors.toSet()));
    }

    public boolean isSolved(Puzzle puzzle) {
        return solved.contains(puzzle.id());
    }

    public boolean isCrowned(Puzzle puzzle) {
        return crowned.contains(puzzle.id());
    }

    /** Returns whether a puzzle can be played: it is solved, or among the first five of its set that are not. */
    public boolean isOpen(Puzzle puzzle) {
        return isSolved(puzzle)
                || puzzle.set().stream()
                        .filter(it -> !isSolved(it))
                        .limit(OPEN_AT_A_TIME)
                        .anyMatch(puzzle::equals);
    }

    public long solvedCount(Pack pack) {
        return Puzzle.in(pack).stream().filter(this::isSolved).count();
    }

    public long crownedCount(Pack pack) {
        return Puzzle.in(pack).stream().filter(this::isCrowned).count();
    }

    /** Returns the first puzzle that is not solved, or else the first that lacks its crown. */
    public Puzzle suggestion(Pack pack) {
        return Stream.concat(unsolved(pack), Puzzle.in(pack).stream().filter(it -> !isCrowned(it)))
                .findFirst()
                .orElse(Puzzle.in(pack).get(0));
    }

    /** Returns the first open puzzle after one that is not solved, or else an earlier one. */
    public Optional<Puzzle> next(Puzzle after) {
        return unsolved(after.pack())
                .filter(it -> isOpen(it) && !it.equals(after))
                .min(Comparator.comparing(it -> it.number() < after.number()));
    }

    private Stream<Puzzle> unsolved(Pack pack) {
        return Puzzle.in(pack).stream().filter(puzzle -> !isSolved(puzzle));
    }

    private static Set<String> with(Set<String> ids, Puzzle puzzle) {
        var all = new HashSet<>(ids);
        all.add(puzzle.id());
        return all;
    }
}
