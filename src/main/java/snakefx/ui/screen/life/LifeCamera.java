package snakefx.ui.screen.life;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import snakefx.engine.grid.Direction;
import snakefx.life.Bounds;

/** The part of the universe that is in view, and the cell cursor in it. Lengths are in pixels of the display. */
final class LifeCamera {
    static final int USUAL_CELL = 8;

    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(Viewport.atOrigin(USUAL_CELL));
    private final ObjectProperty<LifeCell> cursor = new SimpleObjectProperty<>(new LifeCell(0, 0));
    private double density = 1;

    /** A fit that was asked for before the view had a size. */
    private Optional<Runnable> pendingFit = Optional.empty();

    ReadOnlyObjectProperty<Viewport> viewportProperty() {
        return viewport;
    }

    Viewport viewport() {
        return viewport.get();
    }

    ReadOnlyObjectProperty<LifeCell> cursorProperty() {
        return cursor;
    }

    boolean hasSize() {
        return viewport().width() > 0 && viewport().height() > 0;
    }

    /**
     * Sets the size of the view. {@code newDensity} is the number of the display's pixels for one unit of the scene.
     */
    void resize(int width, int height, double newDensity) {
        density = newDensity;
        if (width != viewport().width() || height != viewport().height()) {
            viewport.set(viewport().resized(width, height));
        }
        Optional<Runnable> fit = pendingFit;
        pendingFit = Optional.empty();
        fit.ifPresent(Runnable::run);
    }

    /** Puts the cursor on the cell under a pixel. Past the edge of the view, it stays at that edge. */
    LifeCell pointAt(int x, int y) {
        Viewport view = viewport();
        return moveCursor(view.cellAt(
                Math.max(0, Math.min(view.width() - 1, x)), Math.max(0, Math.min(view.height() - 1, y))));
    }

    /** Returns the cursor's cell. A cursor that panning has left behind comes to the middle of the view first. */
    LifeCell visibleCursor() {
        Viewport view = viewport();
        return !hasSize() || cursor.get().isIn(view.visible())
                ? cursor.get()
                : pointAt(view.width() / 2, view.height() / 2);
    }

    /**
     * Moves the cursor by a step, and the view with it at the edge. When the view is zoomed far out, a step is several
     * pixels.
     */
    LifeCell stepCursor(Direction direction) {
        long step =
                viewport().cellSize() > 1 ? 1 : (long) USUAL_CELL << viewport().shift();
        LifeCell from = visibleCursor();
        LifeCell to = moveCursor(new LifeCell(from.x() + direction.dx() * step, from.y() + direction.dy() * step));
        viewport.set(viewport().revealing(to));
        return to;
    }

    /** Moves the view by an eighth of its height. */
    void look(Direction direction) {
        int step = viewport().height() / 8;
        pan(-direction.dx() * step, -direction.dy() * step);
    }

    void pan(int right, int down) {
        viewport.set(viewport().panned(right, down));
    }

    void zoomAt(int steps, int x, int y) {
        viewport.set(viewport().zoomed(steps, x, y));
    }

    void zoomAtCursor(int steps) {
        LifeCell cell = visibleCursor();
        zoomAt(steps, viewport().pixelX(cell.x()), viewport().pixelY(cell.y()));
    }

    void fit(Bounds area, int largestCell) {
        if (hasSize()) {
            viewport.set(viewport().fitting(area, Math.round(largestCell * density)));
        } else {
            pendingFit = Optional.of(() -> fit(area, largestCell));
        }
    }

    private LifeCell moveCursor(LifeCell cell) {
        cursor.set(cell);
        return cell;
    }
}
