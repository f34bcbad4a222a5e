package snakefx.replay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.RefusalException;
import snakefx.content.Room;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Expedition;
import snakefx.engine.state.Status;

/** An expedition, and the record of its choices and its rooms. */
public final class ExpeditionRecording {
    private final List<Replay> finished = new ArrayList<>();
    private Expedition run;

    /** The room that is being played. There is none at an offer, and once the run is over. */
    private Optional<Recording> room = Optional.empty();

    public ExpeditionRecording(Departure departure) {
        run = Expedition.of(departure);
    }

    /**
     * Plays a record through, to go on with it or to watch it.
     *
     * @throws RefusalException if a choice cannot be made, or a room does not play out as the record claims
     */
    public static ExpeditionRecording of(ExpeditionLog log) {
        var recording = new ExpeditionRecording(log.departure());
        var choices = new ArrayDeque<>(log.choices());
        for (ExpeditionLog.Played played : log.rooms()) {
            recording.makeWhileOffered(choices);
            recording.play(played);
        }
        choices.forEach(recording::choose);
        return recording;
    }

    public Expedition run() {
        return run;
    }

    public Optional<Recording> room() {
        return room;
    }

    public void choose(Choice choice) {
        run = run.after(choice);
        enterRoom();
    }

    /** Takes the room's game into the run if it is over, and returns whether it was. */
    public boolean finishRoom() {
        Optional<Recording> over = room.filter(it -> it.game().status() != Status.PLAYING);
        over.ifPresent(it -> {
            finished.add(it.replay());
            run = run.after(((Room) it.setup().kind()).plan(), it.game());
            enterRoom();
        });
        return over.isPresent();
    }

    /** Returns a replay of each room that has a step. */
    public List<Replay> replays() {
        return Stream.concat(
                        finished.stream(), room.filter(it -> it.game().steps() > 0).map(Recording::replay).stream())
                .toList();
    }

    public ExpeditionLog log() {
        return new ExpeditionLog(
                run.departure(),
                run.choices(),
                replays().stream().map(ExpeditionLog.Played::of).toList());
    }

    private void enterRoom() {
        room = Optional.of(run)
                .filter(it -> !it.isOver() && it.offer().isEmpty())
                .map(it -> Room.nextOf(it).setup())
                .map(setup -> new Recording(setup, setup.drawSeed()));
    }

    private void makeWhileOffered(Deque<Choice> choices) {
        while (run.offer().isPresent() && !choices.isEmpty()) {
            choose(choices.remove());
        }
    }

    private void play(ExpeditionLog.Played played) {
        int number = finished.size() + 1;
        Recording waiting = room.filter(it -> it.game().steps() == 0)
                .orElseThrow(() -> new RefusalException("expedition.room", number));
        Playback playback =
                Playback.toEnd(new Replay(waiting.setup(), waiting.seed(), List.of(played.turns()), played.end()));
        if (!playback.differences().isEmpty()) {
            throw new RefusalException("expedition.differs", number, String.join("; ", playback.differences()));
        }
        room = Optional.of(playback.recording());
        finishRoom();
    }
}
