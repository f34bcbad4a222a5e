package snakefx.ui.board;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.paint.PixelGrid;
import snakefx.ui.board.paint.TiledCanvas;
import snakefx.ui.board.scene.BoardFrame;

/** Shows a board as large as fits, centred and with square cells. */
public final class BoardView extends Region {
    /** The frame's thickness, as a part of the window's height. */
    private static final double RIM = 1 / 76.0;

    /**
     * The frame's greatest thickness, as a part of the view's own height. This limit keeps a thumbnail's frame thin.
     */
    private static final double THICKEST_RIM = 1 / 32.0;

    private final ReadOnlyDoubleWrapper drawnWidth = new ReadOnlyDoubleWrapper();
    private final ObjectProperty<BoardLook> look = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private @Nullable TiledCanvas tiles;

    public BoardView() {
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        look.subscribe(any -> requestLayout());
        frame.subscribe(this::draw);
    }

    public ObjectProperty<BoardLook> lookProperty() {
        return look;
    }

    /** Returns the property that holds the picture to show. Nothing is drawn while it is null. */
    public ObjectProperty<BoardFrame> frameProperty() {
        return frame;
    }

    public void bind(ObservableValue<BoardLook> newLook, ObservableValue<BoardFrame> frames) {
        look.bind(newLook);
        frame.bind(frames);
    }

    /** Returns the cell under a point of this view. The cell may lie off the board. */
    public Cell cellAt(double x, double y) {
        if (tiles == null) {
            return new Cell(-1, -1);
        }
        Point2D point = tiles.node().parentToLocal(x, y).multiply(tiles.look().density());
        PixelGrid grid = tiles.look().grid();
        return new Cell(
                Math.floorDiv((int) point.getX() - grid.rim(), grid.cell()),
                Math.floorDiv((int) point.getY() - grid.rim(), grid.cell()));
    }

    /** Returns the width of the board with its frame, so that other nodes can be lined up with it. */
    public ReadOnlyDoubleProperty drawnWidthProperty() {
        return drawnWidth.getReadOnlyProperty();
    }

    @Override
    protected void layoutChildren() {
        if (frame.get() == null
                || look.get() == null
                || getScene() == null
                || getScene().getWindow() == null) {
            return;
        }
        double scale = getScene().getWindow().getRenderScaleX();
        int rim = (int) Math.max(
                2, Math.round(Math.min(getScene().getHeight() * RIM, getHeight() * THICKEST_RIM) * scale));
        PixelGrid grid = PixelGrid.fit(frame.get().board(), getWidth() * scale, getHeight() * scale, rim);
        var style = new TiledCanvas.Look(
                grid,
                look.get().theme(),
                look.get().hasPatterns(),
                Palette.of(look.get().theme()),
                canvasDensity());
        if (tiles == null || !tiles.look().equals(style)) {
            tiles = new TiledCanvas(style);
            getChildren().setAll(List.of(tiles.node()));
        }
        tiles.show(frame.get().sprites());
        // One pixel of a canvas lands on one pixel of the display, also at 125% or 150%.
        double shrink = style.density() / scale;
        var offset = new Translate(
                Math.floor((getWidth() * scale - grid.width()) / 2) / scale,
                Math.floor((getHeight() * scale - grid.height()) / 2) / scale);
        tiles.node().getTransforms().setAll(List.of(offset, new Scale(shrink, shrink)));
        drawnWidth.set(grid.width() / scale);
    }

    /**
     * Draws the current frame. For the same board only the tiles that differ are repainted, and another board is laid
     * out anew.
     */
    private void draw() {
        BoardFrame shown = frame.get();
        if (shown != null
                && tiles != null
                && shown.board().equals(tiles.look().grid().board())) {
            tiles.show(shown.sprites());
        } else {
            requestLayout();
        }
    }

    /**
     * Returns the pixels that a canvas has for each unit. JavaFX gives every canvas the highest scale of any screen,
     * rounded up.
     */
    private static int canvasDensity() {
        return (int) Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1));
    }
}
