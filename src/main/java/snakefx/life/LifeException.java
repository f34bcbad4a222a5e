package snakefx.life;

/** Signals that a rule or pattern is invalid, unsupported or too large. The message gives the reason. */
public final class LifeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public LifeException(String reason) {
        super(reason);
    }
}
