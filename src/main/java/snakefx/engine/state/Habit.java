package snakefx.engine.state;

/** Something worth doing that a twist makes possible. A bot takes these up as a player does who has read the card. */
public enum Habit {
    /** Close a coil round what could also be bitten. */
    COIL,
    /** Close a coil round nothing. */
    SOW,
    /** Bring the head to the tip of the tail. */
    TOUCH_TAIL,
    /** Dash wherever the way is straight. */
    DASH,
    /** Dash over one cell that is in the way. */
    LEAP,
    /** Dash into what cannot be avoided. */
    REBOUND,
    /** Cut other snakes off, and eat what they leave. */
    CUT_OFF
}
