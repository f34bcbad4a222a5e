package snakefx.ui.app;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import snakefx.engine.grid.Size;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.profile.Store;

/** Remembers the window's own size, and whether it is maximised or fills the screen, for the next start. */
final class WindowShape {
    /** A window manager tells of a new size and a new state in either order, so both are read after a pause. */
    private static final Duration UNTIL_SETTLED = Duration.millis(150);

    private final Stage stage;
    private final Scene scene;
    private final Store<Settings> settings;
    private final PauseTransition settling = new PauseTransition(UNTIL_SETTLED);
    private Size ownSize;
    private Optional<Point2D> ownPlace = Optional.empty();
    private boolean wasEnlarged;

    private WindowShape(Stage stage, Store<Settings> settings) {
        this.stage = stage;
        this.settings = settings;
        scene = stage.getScene();
        ownSize = sceneSize();
    }

    static void attach(Stage stage, Store<Settings> settings) {
        new WindowShape(stage, settings).follow();
    }

    private void follow() {
        settling.setOnFinished(done -> settle());
        Stream.of(
                        scene.widthProperty(),
                        scene.heightProperty(),
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.maximizedProperty(),
                        stage.fullScreenProperty())
                .forEach(value -> value.subscribe((before, after) -> {
                    wasEnlarged |= isEnlarged();
                    settling.playFromStart();
                }));
        stage.setMaximized(settings.value().has(Option.MAXIMISED));
        stage.setFullScreen(settings.value().has(Option.FULL_SCREEN));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> remember());
    }

    /** Under X11, JavaFX asks for the maximised size again when the window's frame comes back. This undoes that. */
    private void settle() {
        if (isEnlarged() || !stage.isShowing()) {
            return;
        }
        if (wasEnlarged) {
            wasEnlarged = false;
            stage.setWidth(stage.getWidth() - scene.getWidth() + ownSize.width());
            stage.setHeight(stage.getHeight() - scene.getHeight() + ownSize.height());
            ownPlace.ifPresentOrElse(this::moveTo, stage::centerOnScreen);
        } else {
            ownSize = sceneSize();
            ownPlace = Optional.of(new Point2D(stage.getX(), stage.getY()));
        }
    }

    private void moveTo(Point2D place) {
        stage.setX(place.getX());
        stage.setY(place.getY());
    }

    private void remember() {
        Size size = wasEnlarged ? ownSize : sceneSize();
        boolean isMaximised = stage.isMaximized();
        boolean isFullScreen = stage.isFullScreen();
        UnaryOperator<Settings> change =
                old -> old.withWindow(size).with(Option.MAXIMISED, isMaximised).with(Option.FULL_SCREEN, isFullScreen);
        if (!change.apply(settings.value()).equals(settings.value())) {
            settings.change(change);
        }
    }

    private boolean isEnlarged() {
        return stage.isMaximized() || stage.isFullScreen();
    }

    private Size sceneSize() {
        return new Size((int) Math.round(scene.getWidth()), (int) Math.round(scene.getHeight()));
    }
}
