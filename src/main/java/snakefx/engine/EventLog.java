package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import snakefx.engine.state.GameEvent;

/** The events of the present step, and how often each kind of a twist's event has happened in the game. */
final class EventLog {
    private List<GameEvent> events = new ArrayList<>();

    /** How many of those events the twists have been told of. */
    private int told;

    /** This is no variable, because it is no part of a position. */
    private Map<String, Integer> counts;

    EventLog(Map<String, Integer> counts) {
        this.counts = counts;
    }

    Map<String, Integer> counts() {
        return counts;
    }

    /** Returns the list that a new step's events will go to. */
    List<GameEvent> beginStep() {
        events = new ArrayList<>();
        told = 0;
        return events;
    }

    void add(GameEvent event) {
        events.add(event);
        if (event instanceof GameEvent.TwistEvent emitted) {
            counts = Meals.counted(counts, emitted.type().id(), 1);
        }
    }

    /** Tells the twists of the events so far, and of those that their answers bring. */
    void tell(ActiveTwists twists) {
        while (told < events.size()) {
            GameEvent event = events.get(told++);
            twists.forEach(twist -> twist.onEvent(event));
        }
    }
}
