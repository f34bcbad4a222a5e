package snakefx.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.paint.BoardMap;
import snakefx.ui.board.paint.BoardPicture;
import snakefx.ui.board.paint.PixelGrid;
import snakefx.ui.board.paint.SideScenery;
import snakefx.ui.board.paint.TiledCanvas;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Caption;

/**
 * Shows a board as large as fits, centred and with square cells. On request it follows the first snake over a board
 * whose cells would otherwise be small.
 */
public final class BoardView extends Region {
    /** The frame's thickness, as a part of the window's height. */
    private static final double RIM = 1 / 60.0;

    /**
     * The frame's greatest thickness, as a part of the view's own height. This limit keeps a thumbnail's frame thin.
     */
    private static final double THICKEST_RIM = 1 / 30.0;

    /** Below this side of a cell, in units of the scene, a board is too large to be played whole. */
    private static final int SMALLEST_PLAYABLE_CELL = 14;

    /** Below this side of a cell, in pixels, there is room for no shape but a square. */
    private static final int SMALLEST_DRAWN_CELL = 6;

    /** A following view shows about this many rows, but keeps its cells at a playable size. */
    private static final int ROWS_WHEN_FOLLOWING = 25;

    /** Everything but the sprites that decides the picture. Lengths are pixels of the display. */
    private record Layout(PixelGrid grid, BoardLook look, int width, int height, boolean follows, int furtherRows) {}

    private final ReadOnlyBooleanWrapper large = new ReadOnlyBooleanWrapper();
    private final BooleanProperty follows = new SimpleBooleanProperty();
    private final ObjectProperty<BoardLook> look = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final Group content = new Group();
    private final Canvas scenery = new Canvas();
    private final CaptionLayer captions = new CaptionLayer();
    private boolean isSceneryWide;
    private Runnable afterLayout = () -> {};
    private @Nullable Layout layout;
    private @Nullable BoardPicture picture;

    public BoardView() {
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        content.setManaged(false);
        scenery.setManaged(false);
        scenery.setMouseTransparent(true);
        scenery.setViewOrder(1);
        getChildren().addAll(List.of(content, scenery, captions));
        look.subscribe(any -> requestLayout());
        follows.subscribe(any -> requestLayout());
        frame.subscribe(this::draw);
    }

    public ObjectProperty<BoardLook> lookProperty() {
        return look;
    }

    /** Returns the property that holds the picture to show. Nothing is drawn while it is null. */
    public ObjectProperty<BoardFrame> frameProperty() {
        return frame;
    }

    /** Returns the property that tells whether the view follows the first snake if the board is large. */
    public BooleanProperty followsProperty() {
        return follows;
    }

    /** Returns whether the board's cells are too small to play on when all of it is shown. */
    public ReadOnlyBooleanProperty largeProperty() {
        return large.getReadOnlyProperty();
    }

    public void bind(ObservableValue<BoardLook> newLook, ObservableValue<BoardFrame> frames) {
        look.bind(newLook);
        frame.bind(frames);
    }

    /** Sets what runs whenever the cells may have moved within this view. */
    public void setAfterLayout(Runnable action) {
        afterLayout = action;
    }

    /** Lets the scenery of a board that is seen from the side fill the window, and not only this view. */
    public void widenScenery() {
        isSceneryWide = true;
    }

    /** Returns the cell under a point of this view. The cell may lie off the board. */
    public Cell cellAt(double x, double y) {
        Point2D place = picture == null ? new Point2D(-1, -1) : picture.placeAt(content.parentToLocal(x, y));
        return new Cell((int) Math.floor(place.getX()), (int) Math.floor(place.getY()));
    }

    /** Returns the point of this view at the centre of a cell, once the board has been laid out. */
    public Optional<Point2D> centreOf(Cell cell) {
        return Optional.ofNullable(picture).map(shown -> pointOf(cell.x() + 0.5, cell.y() + 0.5, shown));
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
        int width = (int) (getWidth() * scale);
        int height = (int) (getHeight() * scale);
        int rim = (int) Math.max(
                2, Math.round(Math.min(getScene().getHeight() * RIM, getHeight() * THICKEST_RIM) * scale));
        PixelGrid grid = PixelGrid.fit(
                frame.get().board(), width, height, rim, look.get().theme().isWorld() ? rim / 2 : 0);
        boolean isLarge = grid.cell() < SMALLEST_PLAYABLE_CELL * scale;
        // JavaFX can lose a request for layout that a listener makes during this layout.
        Platform.runLater(() -> {
            large.set(isLarge);
            afterLayout.run();
        });
        var wanted = new Layout(
                grid,
                look.get(),
                width,
                height,
                isLarge && follows.get(),
                frame.get().furtherRows());
        if (picture == null || !wanted.equals(layout)) {
            layout = wanted;
            picture = pictureFor(wanted, scale);
            content.getChildren().setAll(List.of(picture.node()));
            picture.show(frame.get());
        }
        // One pixel of the picture lands on one pixel of the display, also at 125% or 150%.
        var offset = new Translate(
                Math.floorDiv(width - picture.width(), 2) / scale, Math.floorDiv(height - picture.height(), 2) / scale);
        content.getTransforms().setAll(List.of(offset, new Scale(1 / scale, 1 / scale)));
        paintScenery(wanted, offset, scale);
        showCaptions(frame.get(), picture);
    }

    private Point2D pointOf(double x, double y, BoardPicture shown) {
        Point2D corner = shown.placeAt(Point2D.ZERO);
        double cellsPerPixel = shown.placeAt(new Point2D(1, 0)).getX() - corner.getX();
        return content.localToParent(new Point2D(x, y).subtract(corner).multiply(1 / cellsPerPixel));
    }

    private void showCaptions(BoardFrame shown, BoardPicture on) {
        Function<Caption, Point2D> placeOf = caption -> pointOf(caption.x(), caption.y(), on);
        captions.show(
                shown.captions().stream()
                        .filter(caption -> !on.isCovered(content.parentToLocal(placeOf.apply(caption))))
                        .toList(),
                placeOf,
                getLayoutBounds());
    }

    private void paintScenery(Layout shown, Translate offset, double scale) {
        PixelGrid grid = shown.grid();
        boolean hasScenery = SideScenery.surrounds(grid.board(), shown.look()) && grid.cell() > 0;
        Bounds area = !hasScenery
                ? new BoundingBox(0, 0, 0, 0)
                : isSceneryWide
                        ? sceneToLocal(new BoundingBox(
                                0, 0, getScene().getWidth(), getScene().getHeight()))
                        : getLayoutBounds();
        scenery.relocate(area.getMinX(), area.getMinY());
        scenery.setWidth(area.getWidth());
        scenery.setHeight(area.getHeight());
        if (hasScenery) {
            double cell = grid.cell() / scale;
            double left = offset.getX() + grid.rim() / scale - area.getMinX();
            double top = offset.getY() + grid.rim() / scale - area.getMinY();
            scenery.getGraphicsContext2D().setTransform(cell, 0, 0, cell, left, top);
            new SideScenery(new Pen(scenery.getGraphicsContext2D(), shown.look().palette()), grid)
                    .paint(new BoundingBox(-left / cell, -top / cell, area.getWidth() / cell, area.getHeight() / cell));
        }
    }

    /**
     * Draws the current frame. For the same board only what differs is repainted, and another board is laid out anew.
     */
    private void draw() {
        BoardFrame shown = frame.get();
        if (shown != null
                && picture != null
                && layout != null
                && shown.board().equals(layout.grid().board())
                && shown.furtherRows() == layout.furtherRows()) {
            picture.show(shown);
            showCaptions(shown, picture);
            setTranslateX(Math.rint(shown.shake() * Math.min(layout.grid().cell(), getHeight() / ROWS_WHEN_FOLLOWING)));
        } else {
            requestLayout();
        }
    }

    private static BoardPicture pictureFor(Layout layout, double scale) {
        PixelGrid grid = layout.grid();
        if (layout.follows()) {
            double usual =
                    Math.max(1.3 * SMALLEST_PLAYABLE_CELL * scale, (double) layout.height() / ROWS_WHEN_FOLLOWING);
            int cell = (int) (usual * ROWS_WHEN_FOLLOWING / (ROWS_WHEN_FOLLOWING + layout.furtherRows()));
            return new FollowingView(
                    grid.withCell(cell), layout.look(), canvasDensity(), layout.width(), layout.height());
        }
        boolean hasScenery = SideScenery.surrounds(grid.board(), layout.look());
        return grid.cell() < (hasScenery ? 1 : SMALLEST_DRAWN_CELL)
                ? new BoardMap(
                        grid.board(), layout.look(), layout.width(), layout.height(), Math.max(2, grid.rim() / 2))
                : new TiledCanvas(grid, layout.look(), canvasDensity(), grid.width(), grid.height());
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
