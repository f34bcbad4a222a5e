package snakefx.mode;

/** A level is refused. The message gives the place and the cause. */
public final class LevelException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    LevelException(String cause) {
        super(cause);
    }

    /** Both count from 1, as an editor shows them. */
    LevelException(int line, int column, String cause) {
        super("line " + line + ", column " + column + ": " + cause);
    }
}
