import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import snakefx.bot.Bots;
import snakefx.common.Ids;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;
import snakefx.session.Seats;

/**
 * Plays rounds between equal bots, and counts each seat's wins. Run it after {@code mvn compile} with {@code java
 * -XX:+UseSerialGC -cp target/classes src/bench/FairnessBenchmark.java [ROUNDS [BOT [KIND]]]}.
 */
public final class FairnessBenchmark {
    /** By chance, chi-squared exceeds these in one run of a hundred, with two, three and four seats. */
    private static final List<Double> CHANCE = List.of(6.63, 9.21, 11.34);

    private FairnessBenchmark() {}

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
        Rival bot = args.length > 1 ? Ids.parse(Rival.values(), args[1]) : Rival.MEDIUM;
        for (MatchKind kind :
                args.length > 2 ? List.of(Ids.parse(MatchKind.values(), args[2])) : List.of(MatchKind.values())) {
            for (int seats = 2; seats <= 4; seats++) {
                List<Player> players = Collections.nCopies(seats, new Player("", Skin.BLUEBELL, bot));
                report(Setup.of(Mode.CLASSIC).withMatch(new MatchSetup(kind, 1, players)), rounds);
            }
        }
    }

    private static void report(Setup setup, int rounds) {
        List<Game> games = IntStream.range(0, rounds)
                .parallel()
                .mapToObj(seed -> play(setup, seed))
                .toList();
        List<Long> wins = IntStream.range(0, setup.snakes())
                .mapToObj(seat -> games.stream()
                        .filter(game -> game.winner().equals(OptionalInt.of(seat)))
                        .count())
                .toList();
        double even = wins.stream().mapToLong(count -> count).average().orElseThrow();
        double chiSquared = wins.stream()
                .mapToDouble(count -> Math.pow(count - even, 2) / even)
                .sum();
        System.out.printf(
                "%-6s wins %-22s draws %4d, chi-squared %5.2f of %5.2f, mean steps %4.0f%n",
                setup.match().orElseThrow().kind().id(),
                wins,
                games.stream().filter(game -> game.winner().isEmpty()).count(),
                chiSquared,
                CHANCE.get(setup.snakes() - 2),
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
        List<TurnSource> bots = IntStream.range(0, setup.snakes())
                .mapToObj(seat -> Seats.bot(setup.kind().players().get(seat).kind(), seat, new Bots(game, seed)))
                .toList();
        while (game.status() == Status.PLAYING) {
            game.step(bots);
        }
        return game;
    }
}
