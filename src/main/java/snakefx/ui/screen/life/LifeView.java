package snakefx.ui.screen.life;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import snakefx.life.Bounds;

/** The sandbox's canvas with the cell cursor on it. It holds the viewport, in pixels of the display. */
public final class LifeView extends Region {
    static final int USUAL_CELL = 8;

    private static final StyleablePropertyFactory<LifeView> STYLES =
            new StyleablePropertyFactory<>(Region.getClassCssMetaData());
    private static final int SHADES = 4;
    private static final double SMALLEST_CURSOR = 5;

    private final StyleableProperty<Color> dead =
            STYLES.createStyleableColorProperty(this, "dead", "-ink-dead", view -> view.dead);
    private final StyleableProperty<Color> beyond =
            STYLES.createStyleableColorProperty(this, "beyond", "-ink-beyond", view -> view.beyond);
    private final StyleableProperty<Color> live =
            STYLES.createStyleableColorProperty(this, "live", "-ink-live", view -> view.live);
    private final StyleableProperty<Color> liveDim =
            STYLES.createStyleableColorProperty(this, "liveDim", "-ink-live-dim", view -> view.liveDim);
    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(new Viewport(0, 0, USUAL_CELL, 0, 0));
    private final Canvas canvas = new Canvas();
    private final Region cursor = new Region();
    private WritableImage image = new WritableImage(1, 1);
    private long cursorX;
    private long cursorY;

    public LifeView() {
        getStyleClass().add("life-view");
        cursor.getStyleClass().add("cell-cursor");
        cursor.setManaged(false);
        canvas.setManaged(false);
        getChildren().addAll(canvas, cursor);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        viewport.addListener((source, before, after) -> placeCursor());
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }

    ObjectProperty<Viewport> viewportProperty() {
        return viewport;
    }

    Viewport viewport() {
        return viewport.get();
    }

    /** Pixels of the display for one unit of the scene. */
    double density() {
        return getScene() == null ? 1 : getScene().getWindow().getRenderScaleX();
    }

    LifeRasterizer.Colours colours() {
        List<Integer> shades = IntStream.range(0, SHADES)
                .mapToObj(i -> argb(live.getValue().interpolate(liveDim.getValue(), i / (SHADES - 1.0))))
                .toList();
        return new LifeRasterizer.Colours(argb(dead.getValue()), argb(beyond.getValue()), shades);
    }

    long cursorX() {
        return cursorX;
    }

    long cursorY() {
        return cursorY;
    }

    void moveCursor(long x, long y) {
        cursorX = Viewport.withinReach(x);
        cursorY = Viewport.withinReach(y);
        placeCursor();
    }

    /** Acts on the cursor's cell. A cursor that panning has left behind comes to the middle of the view first. */
    void atCursor(BiConsumer<Long, Long> action) {
        if (!viewport().visible().contains(cursorX, cursorY)) {
            moveCursor((long) Math.floor(viewport().centreX()), (long)
                    Math.floor(viewport().centreY()));
        }
        action.accept(cursorX, cursorY);
    }

    /** The view follows the cursor, which is how the keyboard pans. From afar, a step is several pixels. */
    void stepCursor(int right, int down) {
        long step = viewport().scale() > 1 ? 1 : USUAL_CELL * viewport().stride();
        atCursor((x, y) -> moveCursor(x + right * step, y + down * step));
        viewport.set(viewport().revealing(cursorX, cursorY));
    }

    void zoom(int steps) {
        atCursor((x, y) ->
                viewport.set(viewport().zoomed(steps, (double) viewport().pixelX(x), (double)
                        viewport().pixelY(y))));
    }

    void fit(Bounds area, int largestCell) {
        // A screen that has only just opened has no size yet.
        getScene().getRoot().applyCss();
        getScene().getRoot().layout();
        viewport.set(viewport().fitting(area, Math.round(largestCell * density())));
    }

    void showCursor(boolean shown) {
        cursor.setOpacity(shown ? 1 : 0);
    }

    void show(LifeWorker.Picture picture) {
        int width = picture.view().width();
        int height = picture.view().height();
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
        }
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), picture.pixels(), width);
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.setImageSmoothing(false);
        g.drawImage(image, 0, 0, width / density(), height / density());
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        Viewport resized = viewport().resized((int) (getWidth() * density()), (int) (getHeight() * density()));
        if (!resized.equals(viewport())) {
            viewport.set(resized);
        }
    }

    private void placeCursor() {
        Viewport view = viewport();
        double side = Math.max(SMALLEST_CURSOR, view.scale());
        double inset = (side - Math.max(1, view.scale())) / 2;
        cursor.setVisible(view.visible().contains(cursorX, cursorY));
        cursor.resizeRelocate(
                ((double) view.pixelX(cursorX) - inset) / density(),
                ((double) view.pixelY(cursorY) - inset) / density(),
                side / density(),
                side / density());
    }

    private static int argb(Color colour) {
        return 0xFF000000
                | (int) Math.round(colour.getRed() * 255) << 16
                | (int) Math.round(colour.getGreen() * 255) << 8
                | (int) Math.round(colour.getBlue() * 255);
    }
}
