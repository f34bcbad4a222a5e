package snakefx.player;

/** A setting that is on or off. */
public enum Option {
    /** No sparks, pops, pulses or moving home board. */
    REDUCED_MOTION(false),
    /** On the first snake and on fruit, for players who cannot tell their colours. */
    PATTERNS(false),
    /** The left and right keys turn the snake to its own left and right. */
    TWO_KEYS(false),
    COUNT_AFTER_PAUSE(true),
    GHOST(true),
    SPLITS(true),
    MUTED(false);

    private final boolean usual;

    Option(boolean usual) {
        this.usual = usual;
    }

    public boolean usual() {
        return usual;
    }
}
