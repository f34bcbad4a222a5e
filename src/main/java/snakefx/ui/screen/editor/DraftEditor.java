package snakefx.ui.screen.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.level.Brush;
import snakefx.content.level.DrawingTool;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.Symmetry;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;

/** Draws on a draft with a cursor, a brush, a tool and a symmetry. Each stroke is one step for undo. */
final class DraftEditor {
    /** A stroke that is under way, with the draft as it was before. */
    private record Stroke(LevelDraft before, Brush brush, DrawingTool tool, Cell from) {}

    private final DraftHistory history;
    private final ObjectProperty<Brush> brush = new SimpleObjectProperty<>(Brush.Basic.WALL);
    private final ObjectProperty<DrawingTool> tool = new SimpleObjectProperty<>(DrawingTool.PENCIL);
    private final ObjectProperty<Symmetry> symmetry = new SimpleObjectProperty<>(Symmetry.NONE);
    private final ObjectProperty<Optional<Stroke>> stroke = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> drawing = stroke.map(Optional::isPresent);
    private final ObjectProperty<Cell> cursor;
    private final ObjectProperty<Viewport> viewport;

    DraftEditor(DraftHistory history) {
        this.history = history;
        cursor = new SimpleObjectProperty<>(new Cell(size().width() / 2, size().height() / 2));
        viewport = new SimpleObjectProperty<>(Viewport.around(cursor.get(), size()));
        history.draftProperty().subscribe((before, after) -> placeCursor(cursor.get()));
    }

    ObjectProperty<Brush> brush() {
        return brush;
    }

    ObjectProperty<DrawingTool> tool() {
        return tool;
    }

    ObjectProperty<Symmetry> symmetry() {
        return symmetry;
    }

    ReadOnlyObjectProperty<Cell> cursor() {
        return cursor;
    }

    ReadOnlyObjectProperty<Viewport> viewport() {
        return viewport;
    }

    /** Returns whether a stroke is under way. */
    ObservableValue<Boolean> drawing() {
        return drawing;
    }

    /** Returns the cells that the brush would paint at the cursor, that cell first. */
    List<Cell> cursorImages() {
        return imagesOf(brush.get(), Stream.of(cursor.get()));
    }

    /** Moves the cursor to a cell, or to the nearest one on the board. A stroke that is under way follows it. */
    void moveTo(Cell cell) {
        Cell from = cursor.get();
        placeCursor(cell);
        if (!from.equals(cursor.get())) {
            stroke.get().ifPresent(it -> history.replace(continued(it, from, cursor.get())));
        }
    }

    /** Moves the view and the cursor together over a board that is shown in part. */
    void scroll(int right, int down) {
        if (!viewport.get().size().equals(size())) {
            Cell target = new Cell(cursor.get().x() + right, cursor.get().y() + down);
            viewport.set(viewport.get()
                    .moved(right, down)
                    .showing(Viewport.whole(size()).nearest(target), size()));
            moveTo(target);
        }
    }

    /** Begins a stroke at the cursor. A pencil that begins on what its brush paints erases. */
    void begin(boolean erasing) {
        boolean again = !spansAShape(brush.get())
                && !brush.get().paintsTheSnake()
                && history.draft().has(brush.get(), cursor.get());
        begin(erasing || again ? Brush.Basic.ERASER : brush.get(), tool.get());
    }

    void end() {
        stroke.get().ifPresent(it -> history.remember(it.before()));
        stroke.set(Optional.empty());
    }

    void cancel() {
        stroke.get().ifPresent(it -> history.replace(it.before()));
        stroke.set(Optional.empty());
    }

    /** Paints at the cursor. For a line or a rectangle, one call sets the first end and the next call the other. */
    void tap(boolean erasing) {
        if (drawing.getValue()) {
            end();
            return;
        }
        begin(erasing);
        if (!spansAShape(erasing ? Brush.Basic.ERASER : brush.get())) {
            end();
        }
    }

    /** Moves the cursor by one cell, and paints both the cell that it leaves and the one that it enters. */
    void drawTowards(Direction way) {
        Cell target = cursor.get().towards(way, 1);
        if (drawing.getValue()) {
            moveTo(target);
            return;
        }
        if (!brush.get().paintsShapes() && brush.get() != Brush.Basic.BODY) {
            placeCursor(target);
        }
        begin(brush.get(), DrawingTool.PENCIL);
        moveTo(target);
        end();
    }

    private void begin(Brush with, DrawingTool shape) {
        end();
        stroke.set(Optional.of(new Stroke(history.draft(), with, shape, cursor.get())));
        history.replace(history.draft().painted(with, imagesOf(with, Stream.of(cursor.get()))));
    }

    private LevelDraft continued(Stroke it, Cell from, Cell to) {
        if (it.brush() == Brush.Basic.BODY) {
            return withTailDragged(from, to);
        } else if (!it.brush().paintsShapes()) {
            return it.before().painted(it.brush(), imagesOf(it.brush(), Stream.of(to)));
        }
        return it.tool() == DrawingTool.PENCIL
                ? history.draft()
                        .painted(it.brush(), imagesOf(it.brush(), it.tool().cells(from, to)))
                : it.before().painted(it.brush(), imagesOf(it.brush(), it.tool().cells(it.from(), to)));
    }

    /** Leads the tail across and then up or down, because a body cannot run diagonally. */
    private LevelDraft withTailDragged(Cell from, Cell to) {
        var corner = new Cell(to.x(), from.y());
        LevelDraft draft = history.draft();
        Cell last = from;
        for (Cell cell : Stream.concat(
                        DrawingTool.LINE.cells(from, corner).skip(1),
                        DrawingTool.LINE.cells(corner, to).skip(1))
                .toList()) {
            draft = draft.withTailMoved(last, cell);
            last = cell;
        }
        return draft;
    }

    private List<Cell> imagesOf(Brush with, Stream<Cell> cells) {
        Symmetry used = with.paintsTheSnake() ? Symmetry.NONE : symmetry.get();
        Size size = size();
        return cells.flatMap(cell -> used.images(cell, size)).toList();
    }

    private boolean spansAShape(Brush with) {
        return tool.get() != DrawingTool.PENCIL && with.paintsShapes();
    }

    private void placeCursor(Cell cell) {
        cursor.set(Viewport.whole(size()).nearest(cell));
        viewport.set(viewport.get().showing(cursor.get(), size()));
    }

    private Size size() {
        return history.draft().size();
    }
}
