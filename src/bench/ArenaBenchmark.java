import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;
import snakefx.session.ArenaTrial;

/**
 * Lets bots play the arena alone, on seeds that follow each other. Its arguments are {@code [SEEDS [FIRST_SEED]]}, and
 * {@code docs/arena.md} says how to run it.
 */
public final class ArenaBenchmark {
    private static final int STEPS = 5000;
    private static final int SNAKES = Arena.USUAL.bots();

    private ArenaBenchmark() {}

    public static void main(String[] args) {
        int seeds = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        long first = args.length > 1 ? Long.parseLong(args[1]) : System.currentTimeMillis();
        System.out.println("seeds from " + first);
        for (Rival level : Rival.BOTS) {
            List<ArenaTrial> trials = IntStream.range(0, seeds)
                    .parallel()
                    .mapToObj(i -> ArenaTrial.play(Collections.nCopies(SNAKES, level), first + i, STEPS, Runnable::run))
                    .toList();
            System.out.printf(
                    "%-6s on another snake %s%%, longest %s, crown changes %s, deaths %s%n",
                    level.id(),
                    spread(trials.stream().mapToInt(trial -> 100 * trial.cutOff() / trial.deaths())),
                    spread(trials.stream().mapToInt(ArenaTrial::longest)),
                    spread(trials.stream().mapToInt(ArenaTrial::crownChanges)),
                    spread(trials.stream().mapToInt(ArenaTrial::deaths)));
        }
        compare(Rival.MEDIUM, Rival.EASY, seeds, first);
        compare(Rival.HARD, Rival.MEDIUM, seeds, first);
    }

    /** The one better bot takes another seat with each seed, and so each temper in turn. */
    private static void compare(Rival one, Rival others, int seeds, long first) {
        double[] ratios = IntStream.range(0, seeds)
                .parallel()
                .mapToDouble(i -> {
                    var levels = new ArrayList<>(Collections.nCopies(SNAKES, others));
                    levels.set(i % SNAKES, one);
                    var lengths = new ArrayList<>(ArenaTrial.play(levels, first + i, STEPS, Runnable::run)
                            .meanLengths());
                    double own = lengths.remove(i % SNAKES);
                    return own
                            / lengths.stream()
                                    .mapToDouble(length -> length)
                                    .average()
                                    .orElseThrow();
                })
                .toArray();
        System.out.printf(
                "one %s among %s: %s%% of their mean length%n",
                one.id(), others.id(), spread(IntStream.range(0, seeds).map(i -> (int) (100 * ratios[i]))));
    }

    private static String spread(IntStream values) {
        IntSummaryStatistics all = values.summaryStatistics();
        return String.format("%.0f (%d to %d)", all.getAverage(), all.getMin(), all.getMax());
    }
}
