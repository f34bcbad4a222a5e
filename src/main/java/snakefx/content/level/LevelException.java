package snakefx.content.level;

/** Thrown when a level is refused. The message gives the place and the cause. */
public final class LevelException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    public LevelException(String reason) {
        super(reason);
        this.reason = reason;
    }

    /** Creates an exception for a place in the file. The line and the column count from 1, as in a text editor. */
    LevelException(int line, int column, String reason) {
        super("line " + line + ", column " + column + ": " + reason);
        this.reason = reason;
    }

    /** Returns the cause without the line and the column. */
    public String reason() {
        return reason;
    }
}
