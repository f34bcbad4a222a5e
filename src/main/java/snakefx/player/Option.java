package snakefx.player;

import snakefx.common.Identified;

/** A setting that is on or off. */
public enum Option implements Identified {
    /** Turns off sparks, pops, pulses and the moving board on the home screen. */
    REDUCED_MOTION("reducedMotion", false),
    /** Puts patterns on the first snake and on fruit, for players who cannot tell the colours apart. */
    PATTERNS("patterns", false),
    /** The left and right keys turn the snake to its own left and right. */
    TWO_KEYS("twoKeys", false),
    /** The snake turns towards the pointer. */
    MOUSE_STEERING("mouseSteering", false),
    COUNT_AFTER_PAUSE("countAfterPause", true),
    /** Mazes are played two speeds slower. */
    GENTLE_SPEED("gentleSpeed", false),
    GHOST("ghost", true),
    SPLITS("splits", true),
    MUTED("muted", false),
    MAXIMISED("maximised", false),
    FULL_SCREEN("fullScreen", false);

    private final String id;
    private final boolean onByDefault;

    Option(String id, boolean onByDefault) {
        this.id = id;
        this.onByDefault = onByDefault;
    }

    @Override
    public String id() {
        return id;
    }

    public boolean isOnByDefault() {
        return onByDefault;
    }
}
