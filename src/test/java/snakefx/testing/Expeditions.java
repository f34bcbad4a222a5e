package snakefx.testing;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.content.expedition.Belongings;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Picks;
import snakefx.content.expedition.Sign;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.expedition.Visit;
import snakefx.content.expedition.World;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Recording;
import snakefx.session.ExpeditionBot;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.ExpeditionFormat;

/** Expeditions that are put together, or played by the bot as far as a test needs. */
public final class Expeditions {
    private Expeditions() {}

    public static Departure departure(long seed) {
        return new Departure(seed, SnakeSpecies.GRASS_SNAKE, 0, Perks.ALL, false);
    }

    public static List<Perk> perks(String ids) {
        return Stream.of(ids.split(" "))
                .filter(id -> !id.isEmpty())
                .map(Perks::byId)
                .toList();
    }

    /** Returns a run before one of its rooms, as if it had cleared those before. */
    public static Expedition before(int room, Departure departure, int length, List<Perk> perks, Sign sign) {
        var cleared = new Visit("", new Sign.Outset(), List.of(), length, 0, 0, Optional.empty(), Map.of());
        return new Expedition(
                departure,
                List.of(),
                Collections.nCopies(room, cleared),
                new Belongings(length, perks, 0, false),
                World.hasBoss(room) ? new Sign.Boss(World.of(room)) : sign,
                Optional.empty());
    }

    /** Lets the bot play until the run is as a test wants it. */
    public static ExpeditionRecording playedUntil(Departure departure, Picks picks, Predicate<Expedition> isReady) {
        var recording = new ExpeditionRecording(departure);
        while (!isReady.test(recording.run())) {
            recording
                    .room()
                    .ifPresentOrElse(
                            new ExpeditionBot(picks)::play, () -> recording.choose(picks.choose(recording.run())));
            recording.finishRoom();
        }
        return recording;
    }

    /** Returns a run that goes straight on in its first room until it has crashed for the last time. */
    public static ExpeditionRecording lost(Departure departure) {
        var recording = new ExpeditionRecording(departure);
        recording.choose(new Choice.Pass());
        Recording room = recording.room().orElseThrow();
        while (!recording.finishRoom()) {
            room.record(room.game().step());
        }
        return recording;
    }

    /** Leaves a run in a data folder, as a game that was killed does. */
    public static void leave(ExpeditionLog log, Path folder) {
        try {
            new DataFolder(folder).drafts("expeditions", new ExpeditionFormat()).write(new UUID(1, 1).toString(), log);
        } catch (StorageException e) {
            throw new AssertionError(e);
        }
    }
}
