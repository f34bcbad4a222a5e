package snakefx.ui.screen.life;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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

/** The sandbox's canvas, with the cell cursor on it. */
public final class LifeView extends Region {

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

    private final Canvas canvas = new Canvas();
    private final Region cursor = new Region();
    private WritableImage image = new WritableImage(1, 1);
    private LifeCamera camera = new LifeCamera();
    private Consumer<LifeRasterizer.Colours> onColours = colours -> {};

    public LifeView() {
        getStyleClass().add("life-view");
        cursor.getStyleClass().add("cell-cursor");
        cursor.setManaged(false);
        canvas.setManaged(false);
        getChildren().addAll(canvas, cursor);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }

    void bind(LifeViewModel model) {
        camera = model.camera();
        onColours = model.colours()::set;
        camera.viewportProperty().subscribe(viewport -> placeCursor());
        camera.cursorProperty().subscribe(cell -> placeCursor());
        model.picture().addListener(changed -> show(model.picture().getValue()));
        cursor.opacityProperty().bind(model.running().map(running -> running ? 0 : 1));
    }

    /** Returns the number of the display's pixels for one unit of the scene. */
    double density() {
        return getScene() == null ? 1 : getScene().getWindow().getRenderScaleX();
    }

    private LifeRasterizer.Colours colours() {
        List<Integer> shades = IntStream.range(0, SHADES)
                .mapToObj(i -> argb(live.getValue().interpolate(liveDim.getValue(), i / (SHADES - 1.0))))
                .toList();
        return new LifeRasterizer.Colours(argb(dead.getValue()), argb(beyond.getValue()), shades);
    }

    private void show(LifeWorker.Picture picture) {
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
        onColours.accept(colours());
        camera.resize((int) (getWidth() * density()), (int) (getHeight() * density()), density());
    }

    private void placeCursor() {
        Viewport view = camera.viewport();
        long cursorX = camera.cursorProperty().get().x();
        long cursorY = camera.cursorProperty().get().y();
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
