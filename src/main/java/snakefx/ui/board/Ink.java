package snakefx.ui.board;

import java.util.List;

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
    SNAKE_2,
    SNAKE_3,
    SNAKE_4,
    /** The pattern on a snake. */
    MARKING,
    EYE,
    PUPIL,
    FRUIT,
    LEAF,
    STEM,
    SHINE,
    /** Marks what the snake ran into. */
    IMPACT,
    STONE,
    STONE_SIDE,
    BRAMBLE,
    POISON,
    CREATURE,
    /** Wings, spots and the ground of a count. */
    PALE,
    /** Outlines, and the figures of a count. */
    OUTLINE,
    /** Thin strokes straight on the floor. */
    LINE,
    PAIR_1,
    PAIR_2,
    PAIR_3,
    PAIR_4,
    PAIR_5,
    DARK;

    private static final List<Ink> SNAKES = List.of(SNAKE, SNAKE_2, SNAKE_3, SNAKE_4);
    private static final List<Ink> PAIRS = List.of(PAIR_1, PAIR_2, PAIR_3, PAIR_4, PAIR_5);

    static Ink ofSnake(int snake) {
        return SNAKES.get(snake);
    }

    /** Pairs count from 1. */
    static Ink ofPair(int pair) {
        return PAIRS.get((pair - 1) % PAIRS.size());
    }
}
