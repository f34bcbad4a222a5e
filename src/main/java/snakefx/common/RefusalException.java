package snakefx.common;

/**
 * Thrown when input is refused. Its message is in English, and the window puts its refusal into the player's language.
 */
public class RefusalException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient Refusal refusal;

    public RefusalException(String id, Object... arguments) {
        this(Refusal.of(id, arguments));
    }

    public RefusalException(Refusal refusal) {
        this.refusal = refusal;
    }

    /** Throws a refusal unless a condition holds. */
    public static void require(boolean holds, String otherwise, Object... arguments) {
        if (!holds) {
            throw new RefusalException(otherwise, arguments);
        }
    }

    public Refusal refusal() {
        return refusal;
    }

    @Override
    public String getMessage() {
        return refusal.toString();
    }
}
