package snakefx.life;

/** A rule or a pattern is refused, or has outgrown the limit. The message gives the reason. */
public final class LifeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public LifeException(String reason) {
        super(reason);
    }
}
