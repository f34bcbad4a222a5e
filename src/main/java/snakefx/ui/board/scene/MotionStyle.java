package snakefx.ui.board.scene;

/**
 * The way in which a board is animated.
 *
 * @param glides whether snakes and items pass smoothly from cell to cell, or jump
 * @param hasEffects whether there are effects: sparks, pops, swellings and bumps
 * @param isLively whether faces move and points float up, as they do in the worlds
 */
public record MotionStyle(boolean glides, boolean hasEffects, boolean isLively) {
    /** Shows every step at once, with no effects. */
    public static final MotionStyle STILL = new MotionStyle(false, false, false);

    boolean hasMotionEffects() {
        return glides && hasEffects;
    }

    /** Returns how far the swinging parts of a picture have moved at this point of a step, from 0 to 1. */
    double swing(double progress) {
        return hasMotionEffects() ? Math.abs(2 * progress - 1) : 0;
    }
}
