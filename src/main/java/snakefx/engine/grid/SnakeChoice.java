package snakefx.engine.grid;

import java.util.List;

/** The choice of the snake that the next moves of a puzzle are for. */
public enum SnakeChoice implements Input {
    FIRST,
    SECOND,
    THIRD;

    public static final List<SnakeChoice> ALL = List.of(values());

    public int snake() {
        return ALL.indexOf(this);
    }

    @Override
    public char letter() {
        return (char) ('1' + snake());
    }
}
