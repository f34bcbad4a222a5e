package snakefx.ui.screen.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import snakefx.content.level.LevelDraft;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;

/** A draft with its history, a cursor and a brush. */
final class DraftEditor {
    private static final int MAX_UNDOS = 200;

    private final Deque<LevelDraft> history = new ArrayDeque<>();
    private LevelDraft draft;
    private LevelDraft.Brush brush = LevelDraft.Brush.WALL;
    /** The brush of the stroke that is under way. */
    private LevelDraft.Brush stroke = brush;

    private Cell cursor;

    DraftEditor(LevelDraft draft) {
        this.draft = draft;
        this.cursor = new Cell(draft.size().width() / 2, draft.size().height() / 2);
    }

    LevelDraft draft() {
        return draft;
    }

    LevelDraft.Brush brush() {
        return brush;
    }

    void pick(LevelDraft.Brush newBrush) {
        brush = newBrush;
        stroke = newBrush;
    }

    Cell cursor() {
        return cursor;
    }

    /** Moves the cursor to a cell, or to the nearest cell of the board if that one lies outside. */
    void moveTo(Cell cell) {
        Size size = draft.size();
        cursor = new Cell(
                Math.max(0, Math.min(size.width() - 1, cell.x())), Math.max(0, Math.min(size.height() - 1, cell.y())));
    }

    /** Begins a stroke at the cursor. A stroke that begins on a wall or an apple with the matching brush erases. */
    void press(boolean erasing) {
        boolean again = brush != LevelDraft.Brush.START && draft.has(brush, cursor);
        stroke = erasing || again ? LevelDraft.Brush.ERASER : brush;
        change(draft.painted(stroke, cursor));
    }

    /** Carries the stroke on, leaving no gap however fast the pointer went. */
    void dragTo(Cell cell) {
        Cell from = cursor;
        moveTo(cell);
        int steps = Math.max(Math.abs(cursor.x() - from.x()), Math.abs(cursor.y() - from.y()));
        for (int i = 1; i <= steps; i++) {
            draft = draft.painted(
                    stroke,
                    new Cell(
                            from.x() + Math.round((float) (cursor.x() - from.x()) * i / steps),
                            from.y() + Math.round((float) (cursor.y() - from.y()) * i / steps)));
        }
    }

    /** Moves the cursor by one cell, and paints both the cell that it leaves and the one that it enters. */
    void drawTowards(Direction way) {
        stroke = brush;
        change(brush == LevelDraft.Brush.START ? draft : draft.painted(brush, cursor));
        dragTo(cursor.towards(way, 1));
    }

    void change(LevelDraft changed) {
        history.push(draft);
        if (history.size() > MAX_UNDOS) {
            history.removeLast();
        }
        draft = changed;
        moveTo(cursor);
    }

    void undo() {
        if (!history.isEmpty()) {
            draft = history.pop();
            moveTo(cursor);
        }
    }
}
