package snakefx.ui.render;

/** A colour that a theme sets: {@code FLOOR_ALT} is {@code -ink-floor-alt} in its style sheet. */
enum Ink {
    FRAME,
    /** Between the dashes of an edge that wraps. */
    OPENING,
    FLOOR,
    FLOOR_ALT,
    WALL,
    WALL_SIDE,
    SHADOW,
    SNAKE,
    EYE,
    PUPIL,
    FRUIT,
    LEAF,
    STEM,
    SHINE,
    /** Marks what the snake ran into. */
    IMPACT
}
