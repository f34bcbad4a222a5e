package snakefx.common;

/** An id names nothing that this version knows. In a stored file it may come from a newer version. */
public final class UnknownIdException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    UnknownIdException(String message) {
        super(message);
    }
}
