import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import snakefx.common.Ids;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Picks;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.expedition.Visit;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.session.ExpeditionBot;

/**
 * Lets the bot with a person's timing play expeditions, and prints the figures of {@code docs/difficulty.md}.
 *
 * <p>The arguments are the number of runs, the first seed, and the trials. A trial is picks, a species or a rank.
 */
public final class ExpeditionBenchmark {
    private static final List<String> WAIT_FOR_A_CRASH = List.of("hard-hat", "old-skin", "homing-scales", "turnabout");

    private ExpeditionBenchmark() {}

    public static void main(String[] args) {
        int runs = Integer.parseInt(args[0]);
        long seed = Long.parseLong(args[1]);
        var visits = new ArrayList<Visit>();
        for (String trial : List.of(args).subList(2, args.length)) {
            long began = System.nanoTime();
            var bot = new ExpeditionBot(Ids.find(Picks.ALL, trial).orElse(Picks.SENSIBLE));
            SnakeSpecies species =
                    Ids.find(List.of(SnakeSpecies.values()), trial).orElse(SnakeSpecies.GRASS_SNAKE);
            int rank = trial.matches("\\d+") ? Integer.parseInt(trial) : 0;
            List<Expedition> played = IntStream.range(0, runs)
                    .parallel()
                    .mapToObj(i -> bot.play(new Departure(seed + i, species, rank, Perks.ALL, false))
                            .run())
                    .toList();
            printTrial(trial, played, (System.nanoTime() - began) / 1e9);
            played.forEach(run -> visits.addAll(run.visits()));
        }
        printRooms(visits);
        printPerks(visits);
    }

    private static void printTrial(String trial, List<Expedition> played, double seconds) {
        int[] endedIn = new int[Expedition.ROOMS];
        played.stream().filter(run -> !run.isWon()).forEach(run -> endedIn[run.room()]++);
        System.out.printf(
                "%-10s won %3.0f%%, median %.1f min, given up %s, lost in %s, %.0f s%n",
                trial,
                100.0 * played.stream().filter(Expedition::isWon).count() / played.size(),
                median(played.stream().filter(Expedition::isWon).mapToLong(Expedition::millis)) / 60_000.0,
                played.stream()
                        .filter(run -> !run.isOver())
                        .map(run -> run.departure().seed() + "/" + run.room())
                        .toList(),
                Arrays.toString(endedIn).replace(",", ""),
                seconds);
    }

    /** Prints a line for each world's rooms, and one for its boss. */
    private static void printRooms(List<Visit> visits) {
        visits.stream()
                .filter(Visit::isCleared)
                .collect(Collectors.groupingBy(
                        visit -> visit.file().replaceAll("-\\d", ""), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, some) -> System.out.printf(
                        "%-12s median %3d s, length %2d, %.1f apples, %.1f catches, %.2f crashes, %.2f cuts%n",
                        name,
                        median(some.stream().mapToLong(Visit::millis)) / 1000,
                        median(some.stream().mapToLong(Visit::length)),
                        mean(some, "apples"),
                        mean(some, "catches"),
                        mean(some, "shed-skin"),
                        mean(some, "body-cut")));
    }

    private static void printPerks(List<Visit> visits) {
        for (Perk perk : Perks.ALL) {
            List<Visit> held = visits.stream()
                    .filter(visit -> visit.perks().contains(perk))
                    .toList();
            System.out.printf(
                    "%s%s %.0f%% of %d; ",
                    perk.id(),
                    WAIT_FOR_A_CRASH.contains(perk.id()) ? " (after a crash)" : "",
                    100.0
                            * held.stream()
                                    .filter(visit -> visit.count(perk.id()) > 0)
                                    .count()
                            / held.size(),
                    held.size());
        }
        System.out.println();
    }

    private static double mean(List<Visit> visits, String counter) {
        return visits.stream().mapToInt(visit -> visit.count(counter)).average().orElse(0);
    }

    private static long median(LongStream values) {
        long[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }
}
