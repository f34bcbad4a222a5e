package snakefx.engine.grid;

import java.util.List;
import java.util.Optional;
import snakefx.common.RefusalException;

/** One of the four directions in which a snake moves. */
public enum Direction implements Input {
    RIGHT('R', 1, 0),
    DOWN('D', 0, 1),
    LEFT('L', -1, 0),
    UP('U', 0, -1);

    /** The four directions. Seeded choices depend on this order, so it must never change. */
    public static final List<Direction> ALL = List.of(RIGHT, DOWN, LEFT, UP);

    private final char letter;
    private final int dx;
    private final int dy;

    Direction(char letter, int dx, int dy) {
        this.letter = letter;
        this.dx = dx;
        this.dy = dy;
    }

    public static Optional<Direction> ofLetter(int letter) {
        for (Direction direction : ALL) {
            if (direction.letter == letter) {
                return Optional.of(direction);
            }
        }
        return Optional.empty();
    }

    /** Reads a letter for each direction, or throws an {@link IllegalArgumentException}. */
    public static List<Direction> ofLetters(String letters) {
        return letters.chars()
                .mapToObj(letter -> ofLetter((char) letter).orElseThrow(() -> new RefusalException("turn")))
                .toList();
    }

    @Override
    public char letter() {
        return letter;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    /** Returns the angle from {@link #RIGHT}, clockwise. */
    public double degrees() {
        return Math.toDegrees(Math.atan2(dy, dx));
    }

    public Direction clockwise() {
        return switch (this) {
            case RIGHT -> DOWN;
            case DOWN -> LEFT;
            case LEFT -> UP;
            case UP -> RIGHT;
        };
    }

    public Direction counterclockwise() {
        return opposite().clockwise();
    }

    public Direction opposite() {
        return clockwise().clockwise();
    }
}
