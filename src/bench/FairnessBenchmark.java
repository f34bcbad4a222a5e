import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.bot.Bots;
import snakefx.common.Ids;
import snakefx.content.BuiltInLevels;
import snakefx.content.MatchBoards;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.Level;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;
import snakefx.player.Lineup;
import snakefx.session.Seats;

/**
 * Plays rounds between equal bots, and counts each seat's wins. Its arguments are {@code [ROUNDS [BOT [KIND
 * [BOARD...]]]]}, where the board {@code all} stands for the twelve. {@code docs/autopilot.md} says how to run it.
 */
public final class FairnessBenchmark {
    /** By chance, chi-squared exceeds these in one run of a hundred, with so many seats. */
    private static final Map<Integer, Double> CHANCE = new TreeMap<>(Map.of(2, 6.63, 4, 11.34, 8, 18.48));

    private FairnessBenchmark() {}

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
        Rival bot = args.length > 1 ? Ids.parse(Rival.values(), args[1]) : Rival.MEDIUM;
        MatchKind kind = args.length > 2 ? Ids.parse(MatchKind.values(), args[2]) : MatchKind.LAST;
        List<Setup> boards = Stream.of(args)
                .skip(3)
                .flatMap(id -> id.equals("all") ? MatchBoards.all().stream() : BuiltInLevels.byId(id).stream())
                .map(board -> Setup.of(Mode.CLASSIC, board))
                .toList();
        for (Setup board : boards.isEmpty() ? List.of(Setup.of(Mode.CLASSIC)) : boards) {
            for (int seats : CHANCE.keySet()) {
                var seat = new Lineup.Seat(new Player("", Skin.BLUEBELL, bot), Optional.empty());
                report(new Lineup(board, kind, 1, Collections.nCopies(seats, Optional.of(seat))).setup(), rounds);
            }
        }
    }

    private static void report(Setup setup, int rounds) {
        List<Game> games = IntStream.range(0, rounds)
                .parallel()
                .mapToObj(round -> play(setup, setup.drawSeed()))
                .toList();
        int seats = setup.kind().players().size();
        List<Long> wins = IntStream.range(0, seats)
                .mapToObj(seat -> games.stream()
                        .filter(game -> game.winner().equals(OptionalInt.of(seat)))
                        .count())
                .toList();
        double even = wins.stream().mapToLong(count -> count).average().orElseThrow();
        double chiSquared = wins.stream()
                .mapToDouble(count -> Math.pow(count - even, 2) / even)
                .sum();
        System.out.printf(
                "%-12s wins %-40s draws %4d, chi-squared %5.2f of %5.2f, mean steps %4.0f%n",
                setup.level().map(Level::name).orElse("open field"),
                wins,
                games.stream().filter(game -> game.winner().isEmpty()).count(),
                chiSquared,
                CHANCE.get(seats),
                games.stream().mapToInt(Game::steps).average().orElseThrow());
        long flooded = games.stream()
                .filter(game -> game.eventCounts().containsKey("water-rose"))
                .count();
        if (flooded > 0) {
            System.out.printf("       a ring was lost in %.1f%% of the rounds%n", 100.0 * flooded / rounds);
        }
    }

    private static Game play(Setup setup, long seed) {
        var game = new Game(setup.rules(), seed);
        TurnSource first = Seats.bot(setup.kind().players().get(0).kind(), 0, new Bots(game, seed));
        List<TurnSource> bots = Seats.of(first, setup, game, seed);
        while (game.status() == Status.PLAYING) {
            game.step(bots);
        }
        return game;
    }
}
