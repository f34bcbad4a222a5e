package snakefx.content.level;

/** A level is refused. The message gives the place and the cause. */
public final class LevelException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    public LevelException(String reason) {
        super(reason);
        this.reason = reason;
    }

    /** Both count from 1, as an editor shows them. */
    LevelException(int line, int column, String reason) {
        super("line " + line + ", column " + column + ": " + reason);
        this.reason = reason;
    }

    /** The cause without its place. */
    public String reason() {
        return reason;
    }
}
