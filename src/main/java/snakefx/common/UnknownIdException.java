package snakefx.common;

import java.util.List;
import java.util.stream.Collectors;

/** Thrown when an id names nothing that this version knows. An id in a stored file may come from a newer version. */
public final class UnknownIdException extends RefusalException {
    private static final long serialVersionUID = 1L;

    private final String id;

    public UnknownIdException(String id, List<? extends Identified> known) {
        super("unknown", id, known.stream().map(Identified::id).collect(Collectors.joining(", ")));
        this.id = id;
    }

    public String id() {
        return id;
    }
}
