package snakefx.engine.state;

import snakefx.common.Identified;

/**
 * A kind of event that a twist declares. The window plays {@code sounds/<id>.wav} for it, and scatters particles that
 * look like {@code art/events/<id>.svg}.
 */
public record EventType(String id, Force force) implements Identified {
    /** How strongly an event is felt. */
    public enum Force {
        PLAIN,
        /** The icon {@code art/twists/<id>.svg} rises from the cell. All such events share one sound. */
        SIGN,
        /** The board shakes. */
        HEAVY,
        /** The board shakes, and the event's picture swells over its cell. */
        FIRST,
        /** The board shakes, and the event's picture is shown large as it tumbles away. */
        FINAL
    }

    public EventType(String id) {
        this(id, Force.PLAIN);
    }

    public boolean shakes() {
        return force != Force.PLAIN && force != Force.SIGN;
    }
}
