package snakefx.ui.board;

import java.util.List;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import snakefx.content.Mode;
import snakefx.content.Theme;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.player.Option;
import snakefx.player.Settings;

/** Shows a board as large as fits, centred and with square cells. */
public final class BoardView extends Region {
    /** The frame's thickness, as a part of the window's height. */
    private static final double RIM = 1 / 76.0;

    /** As a part of the view's own height, for a thumbnail. */
    private static final double THICKEST_RIM = 1 / 32.0;

    private final ReadOnlyDoubleWrapper drawnWidth = new ReadOnlyDoubleWrapper();
    private @Nullable Board board;
    private List<Sprite> sprites = List.of();
    private @Nullable TiledCanvas mosaic;
    private Theme theme = Theme.MEADOW;
    private boolean lively = true;
    private boolean patterns;

    public BoardView() {
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    /** Takes on the look that the player has chosen for a mode. */
    public void follow(Settings settings, Mode mode) {
        setTheme(settings.themeFor(mode));
        lively = !settings.has(Option.REDUCED_MOTION);
        patterns = settings.has(Option.PATTERNS);
        requestLayout();
    }

    public Theme getTheme() {
        return theme;
    }

    public void setTheme(Theme newTheme) {
        theme = newTheme;
        requestLayout();
    }

    public MotionStyle motionStyle() {
        return new MotionStyle(getTheme().glides(), lively);
    }

    /** Shows a game at rest. */
    public void show(GameView game) {
        show(game.board(), new Animator(game).frame(1, motionStyle(), 0));
    }

    public void show(Board newBoard, List<Sprite> frame) {
        sprites = frame;
        if (mosaic != null && newBoard.equals(board)) {
            mosaic.show(frame);
        } else {
            requestLayout();
        }
        board = newBoard;
    }

    /** The cell under a point of this view. It may lie off the board. */
    public Cell cellAt(double x, double y) {
        if (mosaic == null) {
            return new Cell(-1, -1);
        }
        TiledCanvas.Look look = mosaic.look();
        Point2D point = mosaic.node().parentToLocal(x, y).multiply(look.density());
        Grid grid = look.grid();
        return new Cell(
                Math.floorDiv((int) point.getX() - grid.rim(), grid.cell()),
                Math.floorDiv((int) point.getY() - grid.rim(), grid.cell()));
    }

    /** The width of the board with its frame, for lining other things up with it. */
    public ReadOnlyDoubleProperty drawnWidthProperty() {
        return drawnWidth.getReadOnlyProperty();
    }

    @Override
    protected void layoutChildren() {
        if (board == null || getScene() == null || getScene().getWindow() == null) {
            return;
        }
        double scale = getScene().getWindow().getRenderScaleX();
        int rim = (int) Math.max(
                2, Math.round(Math.min(getScene().getHeight() * RIM, getHeight() * THICKEST_RIM) * scale));
        Grid grid = Grid.fit(board, getWidth() * scale, getHeight() * scale, rim);
        var look = new TiledCanvas.Look(grid, getTheme(), patterns, Palette.of(theme), canvasDensity());
        if (mosaic == null || !mosaic.look().equals(look)) {
            mosaic = new TiledCanvas(look);
            getChildren().setAll(List.of(mosaic.node()));
        }
        mosaic.show(sprites);
        // One pixel of a canvas lands on one pixel of the display, also at 125% or 150%.
        double shrink = look.density() / scale;
        var offset = new Translate(
                Math.floor((getWidth() * scale - grid.width()) / 2) / scale,
                Math.floor((getHeight() * scale - grid.height()) / 2) / scale);
        mosaic.node().getTransforms().setAll(List.of(offset, new Scale(shrink, shrink)));
        drawnWidth.set(grid.width() / scale);
    }

    /** JavaFX rounds the finest screen's scale up for every canvas. */
    private static int canvasDensity() {
        return (int) Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1));
    }
}
