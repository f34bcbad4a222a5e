package snakefx.engine.state;

import snakefx.common.Identified;

/**
 * A kind of event that a twist declares. The window plays {@code sounds/<id>.wav} for it, and scatters particles that
 * look like {@code art/events/<id>.svg}.
 */
public record EventType(String id) implements Identified {}
