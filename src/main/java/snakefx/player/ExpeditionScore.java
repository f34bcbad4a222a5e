package snakefx.player;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Replay;

/**
 * An expedition that has ended or was given up.
 *
 * @param id also names the file of its replay
 */
public record ExpeditionScore(
        String id, Instant date, SnakeSpecies species, int rank, long seed, int rooms, int points, long millis) {
    /** More rooms rank higher, and then more points. */
    static final Comparator<ExpeditionScore> RANKING = Comparator.comparingInt(ExpeditionScore::rooms)
            .thenComparingInt(ExpeditionScore::points)
            .reversed()
            .thenComparing(ExpeditionScore::date);

    /** The id follows from how the run went, so a run that is entered again after a crash counts once. */
    public static ExpeditionScore of(ExpeditionRecording recording, Instant date) {
        Expedition run = recording.run();
        Departure departure = run.departure();
        List<Replay> rooms = recording.replays();
        String course = departure.species().id()
                + departure.rank()
                + rooms.stream().map(room -> room.end().digest()).toList();
        return new ExpeditionScore(
                UUID.nameUUIDFromBytes(course.getBytes(StandardCharsets.UTF_8)).toString(),
                date,
                departure.species(),
                departure.rank(),
                departure.seed(),
                run.cleared(),
                rooms.stream().mapToInt(room -> room.end().score()).sum(),
                run.millis());
    }

    public boolean isWon() {
        return rooms == Expedition.ROOMS;
    }
}
