package snakefx.common;

/** Thrown when an id names nothing that this version knows. An id in a stored file may come from a newer version. */
public final class UnknownIdException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    UnknownIdException(String message) {
        super(message);
    }
}
