package snakefx.ui.screen.life;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import snakefx.life.Bounds;
import snakefx.life.Piece;

/** The sandbox's canvas, with the cell cursor and the selection on it. */
public final class LifeView extends Region {

    private static final double SMALLEST_CURSOR = 5;

    private final ImageView canvas = new ImageView();
    private final Region selection = new Region();
    private final Region cursor = new Region();
    private WritableImage image = new WritableImage(1, 1);
    private LifeCamera camera = new LifeCamera();

    public LifeView() {
        getStyleClass().add("life-view");
        cursor.getStyleClass().add("cell-cursor");
        cursor.setManaged(false);
        canvas.setManaged(false);
        selection.getStyleClass().add("selection");
        selection.setManaged(false);
        getChildren().addAll(canvas, selection, cursor);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    void bind(LifeViewModel model) {
        camera = model.camera();

        Runnable placeMarks = () -> {
            LifeCell cell = camera.cursorProperty().get();
            place(cursor, Optional.of(cell.to(cell)));
            place(
                    selection,
                    model.tools()
                            .heldAtCursor()
                            .map(Piece::area)
                            .or(model.tools().selection()::get));
        };
        Stream.of(
                        camera.viewportProperty(),
                        camera.cursorProperty(),
                        model.tools().selection(),
                        model.tools().held())
                .forEach(property -> property.subscribe(value -> placeMarks.run()));
        cursorProperty().bind(model.tools().tool().map(tool -> switch (tool) {
            case DRAW -> Cursor.DEFAULT;
            case SELECT -> Cursor.CROSSHAIR;
            case PAN -> Cursor.OPEN_HAND;
        }));
        model.picture().addListener(changed -> show(model.picture().getValue()));
        cursor.opacityProperty().bind(model.running().map(running -> running ? 0 : 1));
    }

    /** Returns the number of the display's pixels for one unit of the scene. */
    double density() {
        return getScene() == null ? 1 : getScene().getWindow().getRenderScaleX();
    }

    private void show(LifeWorker.Picture picture) {
        int width = picture.view().width();
        int height = picture.view().height();
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
        }
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), picture.pixels(), width);
        canvas.setImage(image);
        canvas.setFitWidth(width / density());
        canvas.setFitHeight(height / density());
    }

    @Override
    protected void layoutChildren() {

        camera.resize((int) (getWidth() * density()), (int) (getHeight() * density()), density());
    }

    /** Lays a mark over the part of an area that is in view. */
    private void place(Region mark, Optional<Bounds> area) {
        Viewport view = camera.viewport();
        mark.setVisible(area.filter(view.visible()::overlaps).isPresent());
        area.ifPresent(it -> {
            double margin = Math.max(0, SMALLEST_CURSOR - view.cellSize()) / 2;
            double left = Math.max(0, view.pixelX(it.left()) - margin);
            double top = Math.max(0, view.pixelY(it.top()) - margin);
            double right = Math.min(view.width(), view.pixelX(it.right()) + view.cellSize() + margin);
            double bottom = Math.min(view.height(), view.pixelY(it.bottom()) + view.cellSize() + margin);
            mark.resizeRelocate(
                    left / density(), top / density(), (right - left) / density(), (bottom - top) / density());
        });
    }
}
