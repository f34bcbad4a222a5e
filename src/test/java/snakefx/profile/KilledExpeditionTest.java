package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Offer;
import snakefx.content.expedition.Picks;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.Recording;
import snakefx.session.ExpeditionBot;
import snakefx.session.PlayFlow;
import snakefx.storage.DataFolder;
import snakefx.testing.Expeditions;
import snakefx.testing.Jvm;

/**
 * Kills a process that plays an expedition. That takes minutes by the real clock, so it runs only with {@code
 * -Dkills=N}.
 */
@EnabledIfSystemProperty(named = "kills", matches = "\\d+")
class KilledExpeditionTest {
    private static final long MOST_MILLIS_LOST = 1500;
    private static final int MILLIS_FOR_A_CHOICE = 700;

    @TempDir
    Path root;

    /**
     * Goes on with the run that waits, at its real pace. It prints the time and where the run stands after each move.
     */
    public static final class Player {
        private Player() {}

        public static void main(String[] args) throws InterruptedException {
            ExpeditionPlay play = resumed(Path.of(args[0]));
            while (!play.run().isOver()) {
                if (play.run().offer().isPresent()) {
                    print(play);
                    Thread.sleep(MILLIS_FOR_A_CHOICE);
                    play.choose(
                            play.run().allows(new Choice.DealAgain())
                                    ? new Choice.DealAgain()
                                    : Picks.SENSIBLE.choose(play.run()));
                } else {
                    playRoom(play);
                }
            }
        }

        private static void playRoom(ExpeditionPlay play) throws InterruptedException {
            PlayFlow flow = play.room().orElseThrow();
            Recording room = flow.run().recording();
            List<TurnSource> bot = List.of(new ExpeditionBot(Picks.SENSIBLE).steering(room));
            while (room.game().status() == Status.PLAYING) {
                print(play);
                Thread.sleep(room.game().stepMillis());
                room.record(room.game().step(bot));
                flow.update(System.nanoTime());
            }
        }

        private static void print(ExpeditionPlay play) {
            System.out.println(System.currentTimeMillis() + " " + position(play));
        }
    }

    /** The run is found in a position that it was in, with the same cards, so no kill can deal others. */
    @Test
    void aKillInARoomAtTheCardsOrInAShopLosesAMomentAtMost() {
        List<Predicate<Expedition>> places = List.of(
                run -> run.cleared() == 1 && run.offer().isEmpty(),
                run -> run.cleared() > 0
                        && run.offer().filter(offer -> !offer.isShop()).isPresent(),
                run -> run.offer().filter(Offer::isShop).isPresent());
        List<ExpeditionLog> starts = places.stream()
                .map(place -> Expeditions.playedUntil(Expeditions.departure(1), Picks.SENSIBLE, place)
                        .log())
                .toList();

        LongSummaryStatistics lost = IntStream.range(0, Integer.getInteger("kills"))
                .parallel()
                .mapToLong(kill -> millisLost(starts.get(kill % starts.size()), kill))
                .summaryStatistics();

        System.out.println("Milliseconds lost: " + lost);
        assertThat(lost.getMax()).isLessThan(MOST_MILLIS_LOST);
    }

    private long millisLost(ExpeditionLog start, int kill) {
        Path folder = root.resolve("data-" + kill);
        Expeditions.leave(start, folder);
        var moves = new ArrayList<String>();
        long killedAt;
        try {
            Process game = Jvm.running(Player.class, folder).start();
            try (BufferedReader lines = game.inputReader()) {
                moves.add(lines.readLine());
                Thread.sleep(new SplittableRandom(kill).nextInt(3000));
                game.toHandle().destroyForcibly();
                killedAt = System.currentTimeMillis();
                game.waitFor();
                lines.lines().forEach(moves::add);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
        int found = moves.stream().map(move -> move.split(" ", 2)[1]).toList().indexOf(position(resumed(folder)));
        assertThat(found).as("the position that is found, among %s", moves).isNotNegative();
        return found + 1 < moves.size()
                ? killedAt - Long.parseLong(moves.get(found + 1).split(" ", 2)[0])
                : 0;
    }

    private static ExpeditionPlay resumed(Path folder) {
        return new Profile(new DataFolder(folder), Clock.systemUTC())
                .expeditions()
                .resume()
                .join()
                .orElseThrow();
    }

    private static String position(ExpeditionPlay play) {
        return play.run().choices().size() + " "
                + play.replays().stream().map(room -> room.end().digest()).toList()
                + play.run().offer();
    }
}
