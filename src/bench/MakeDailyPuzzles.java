import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.bot.Solver;
import snakefx.content.DailyPuzzles;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelReader;
import snakefx.engine.state.Position;
import snakefx.engine.state.Rng;
import snakefx.session.PuzzleReview;
import snakefx.testing.DailyBand;
import snakefx.testing.PuzzleChecks;

/**
 * Makes the daily puzzles, and writes them to the file that its argument names. Each begins as a random landscape, and
 * is changed cell by cell until it fits its day of the week. The result does not depend on the machine.
 */
public final class MakeDailyPuzzles {
    private static final List<String> THEMES = List.of("meadow", "dunes", "pond", "frost", "night", "orchard");
    private static final int MOST_POSITIONS = 8000;
    private static final int CHANGES = 900;
    private static final int CHANGES_TO_TIDY = 1200;
    private static final double UNPLAYABLE = 1000;

    /** What a puzzle has besides ground, apples and a snake. The days take these in turn. */
    private enum Extra {
        NONE,
        BLOCK,
        SPIKES,
        SECOND_SNAKE,
        GATE
    }

    /** A grid, with how far it is from fitting its day and how ragged it looks. */
    private record Candidate(char[][] grid, double faults, double raggedness) {
        double cost() {
            return faults + raggedness;
        }
    }

    private final int index;
    private final Rng random;
    private final DailyBand band;
    private final Extra extra;

    private MakeDailyPuzzles(int index) {
        this.index = index;
        random = Rng.stream(index, "daily puzzle", 0);
        band = DailyBand.of(DailyPuzzles.FIRST_DAY.plusDays(index));
        extra = Extra.values()[index % Extra.values().length];
    }

    public static void main(String[] args) throws IOException {
        Files.writeString(
                Path.of(args[0]),
                IntStream.range(0, DailyPuzzles.COUNT)
                        .parallel()
                        .mapToObj(index -> new MakeDailyPuzzles(index).make())
                        .collect(Collectors.joining("\n")));
    }

    private String make() {
        char[][] grid = Stream.generate(this::anneal)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
        int moves = PuzzleChecks.fewestMoves(PuzzleReview.startOf(level(grid))).orElseThrow();
        System.out.println(DailyPuzzles.FIRST_DAY.plusDays(index) + ": " + moves + " moves");
        return "; theme: " + THEMES.get(index % THEMES.size()) + "\n" + text(grid, moves);
    }

    /** Keeps each change that helps, and some that do a little harm. Once the puzzle fits, it only gets tidier. */
    private Optional<char[][]> anneal() {
        Candidate best = Stream.generate(() -> judge(landscape(), UNPLAYABLE))
                .filter(start -> start.faults() < UNPLAYABLE)
                .findFirst()
                .orElseThrow();
        for (int i = 0; i < CHANGES && best.faults() > 0; i++) {
            double bar = best.cost() - 1.5 * StrictMath.log((1 + random.nextInt(1000)) / 1000.0);
            Candidate next = judge(changed(best.grid()), bar);
            best = next.cost() <= bar ? next : best;
        }
        for (int i = 0; i < CHANGES_TO_TIDY && best.faults() == 0; i++) {
            Candidate next = judge(changed(best.grid()), best.cost());
            best = next.faults() == 0 && next.cost() <= best.cost() ? next : best;
        }
        return best.faults() == 0 ? Optional.of(best.grid()) : Optional.empty();
    }

    /** The dearer checks are left out once the cost is over the bar. */
    private Candidate judge(char[][] grid, double bar) {
        double raggedness = raggedness(grid);
        try {
            Level level = raggedness > bar ? null : level(grid);
            if (level == null || !PuzzleChecks.startsAtRest(level)) {
                return new Candidate(grid, UNPLAYABLE, raggedness);
            }
            Position start = PuzzleReview.startOf(level);
            Solver.Analysis analysis = Solver.analyse(start, after(MOST_POSITIONS));
            if (!(analysis.answer() instanceof Solver.Answer.Solution solution)) {
                return new Candidate(grid, UNPLAYABLE, raggedness);
            }
            int moves = solution.moves().size();
            double faults = 2 * band.movesOff(moves) + band.deadEndsOff(analysis.deadEndsInPercent());
            faults += faults + raggedness > bar || PuzzleChecks.nearestAppleWins(start) ? 25 : 0;
            faults += faults + raggedness > bar
                    ? 0
                    : 12 * PuzzleReview.idlePieces(level, moves, () -> false).count();
            return new Candidate(grid, faults, raggedness);
        } catch (LevelException e) {
            return new Candidate(grid, UNPLAYABLE, raggedness);
        }
    }

    private char[][] landscape() {
        int width = (extra == Extra.SECOND_SNAKE ? 7 : 9) + random.nextInt(3);
        char[][] grid = new char[extra == Extra.SECOND_SNAKE ? 6 : 7 + random.nextInt(2)][width];
        Stream.of(grid).forEach(row -> Arrays.fill(row, '.'));
        for (int x = 0; x < width; x += 1 + random.nextInt(3)) {
            int height = random.nextInt(4);
            for (int y = 0; y < grid.length; y++) {
                Arrays.fill(grid[y], x, width, y >= grid.length - height ? '#' : '.');
            }
        }
        var things = new ArrayList<>(List.of(extra == Extra.SECOND_SNAKE ? ">@" : ">>@", "E", "*", "##"));
        things.addAll(
                switch (extra) {
                    case NONE -> List.of("*", "#");
                    case BLOCK -> List.of(random.nextInt(3) == 0 ? "aa" : "a");
                    case SPIKES -> List.of("*", "%");
                    case SECOND_SNAKE -> List.of("@<");
                    case GATE -> List.of("*", "_", "=");
                });
        things.forEach(thing -> drop(thing, grid));
        return grid;
    }

    /** Puts a thing on a random place. A snake, a block, a spike and a plate sink until they lie on something. */
    private void drop(String thing, char[][] grid) {
        int x;
        int y;
        do {
            x = random.nextInt(grid[0].length - thing.length() + 1);
            y = 1 + random.nextInt(grid.length - 2);
        } while (!isAir(grid, x, y, thing.length()));
        while (thing.matches(".*[@a%_].*") && y + 1 < grid.length && isAir(grid, x, y + 1, thing.length())) {
            y++;
        }
        thing.getChars(0, thing.length(), grid[y], x);
    }

    /** Turns a cell into ground or air, or moves a thing of one cell. The top row stays sky. */
    private char[][] changed(char[][] before) {
        char[][] grid = Stream.of(before).map(char[]::clone).toArray(char[][]::new);
        boolean movesAThing = random.nextInt(3) == 0;
        while (Arrays.deepEquals(grid, before) || random.nextInt(4) == 0) {
            int x = random.nextInt(grid[0].length);
            int y = 1 + random.nextInt(grid.length - 1);
            char mark = grid[y][x];
            if (movesAThing && "*E%_=".indexOf(mark) >= 0) {
                grid[y][x] = '.';
                drop(String.valueOf(mark), grid);
            } else if (!movesAThing && ".#".indexOf(mark) >= 0) {
                grid[y][x] = mark == '#' ? '.' : '#';
            }
        }
        return grid;
    }

    /**
     * Counts the length of the ground's outline, and more for high or lone cells and for a spike or a plate in the air.
     */
    private static double raggedness(char[][] grid) {
        double sum = 0;
        for (int y = 0; y < grid.length; y++) {
            for (int x = 0; x < grid[y].length; x++) {
                int below = ground(grid, x, y + 1);
                int round = below + ground(grid, x, y - 1) + ground(grid, x - 1, y) + ground(grid, x + 1, y);
                sum += switch (grid[y][x]) {
                    case '#' -> (round == 0 ? 3 : 0.4 * (4 - round)) + 0.05 * (grid.length - y);
                    case '%', '_' -> 4 * (1 - below);
                    default -> round == 4 ? 2 : 0;
                };
            }
        }
        return sum;
    }

    private static int ground(char[][] grid, int x, int y) {
        return y == grid.length || (y >= 0 && x >= 0 && x < grid[y].length && grid[y][x] == '#') ? 1 : 0;
    }

    private static boolean isAir(char[][] grid, int x, int y, int length) {
        return new String(grid[y], x, length).equals(".".repeat(length));
    }

    private static BooleanSupplier after(int positions) {
        var visited = new AtomicInteger();
        return () -> visited.incrementAndGet() > positions;
    }

    private Level level(char[][] grid) {
        return LevelReader.parse("; twists: gravity\n" + text(grid, 1), "");
    }

    private String text(char[][] grid, int moves) {
        return "; puzzle: " + moves + "\n" + (extra == Extra.BLOCK ? "; legend: a = block\n" : "")
                + Stream.of(grid).map(row -> new String(row) + "\n").collect(Collectors.joining());
    }
}
