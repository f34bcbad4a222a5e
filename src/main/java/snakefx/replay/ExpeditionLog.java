package snakefx.replay;

import java.util.List;
import java.util.Optional;
import snakefx.content.Room;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Expedition;
import snakefx.engine.state.Status;

/**
 * A complete record of an expedition. Which choice comes before which room follows from the rules.
 *
 * @param rooms each room that was begun. Only the last can be unfinished
 */
public record ExpeditionLog(Departure departure, List<Choice> choices, List<Played> rooms) {
    /** The turns in one room, and how it claims to end. */
    public record Played(Turns turns, Replay.End end) {
        static Played of(Replay room) {
            return new Played(room.turns().get(0), room.end());
        }
    }

    /** Returns the record of some replays, if they are the rooms of an expedition. */
    public static Optional<ExpeditionLog> of(List<Replay> rooms) {
        return rooms.get(rooms.size() - 1).setup().kind() instanceof Room last
                ? Optional.of(new ExpeditionLog(
                        last.run().departure(),
                        last.run().choices(),
                        rooms.stream().map(Played::of).toList()))
                : Optional.empty();
    }

    /** Returns how many rooms it claims to have cleared. */
    public int cleared() {
        return (int)
                rooms.stream().filter(room -> room.end.status() == Status.WON).count();
    }

    public boolean isOver() {
        return cleared() == Expedition.ROOMS || rooms.stream().anyMatch(room -> room.end.status() == Status.DEAD);
    }
}
