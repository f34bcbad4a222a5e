package snakefx.content.level;

import java.util.Optional;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
import snakefx.engine.grid.Cell;

/** Thrown when a level is refused. The refusal gives the place, if the cause lies in one. */
public final class LevelException extends RefusalException {
    private static final long serialVersionUID = 1L;

    private final transient Refusal reason;
    private final transient Optional<Cell> place;

    public LevelException(Refusal reason) {
        super(reason);
        this.reason = reason;
        place = Optional.empty();
    }

    /** Creates an exception for a place in the file. The line and the column count from 1, as in a text editor. */
    LevelException(int line, int column, Refusal reason) {
        super("at-column", line, column, reason);
        this.reason = reason;
        place = Optional.of(new Cell(column - 1, line - 1));
    }

    /** Returns the cause without the line and the column. */
    public Refusal reason() {
        return reason;
    }

    /** Returns the column and the line, counted from 0. */
    Optional<Cell> place() {
        return place;
    }
}
