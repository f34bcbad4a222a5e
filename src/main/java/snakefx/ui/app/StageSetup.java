package snakefx.ui.app;

import java.util.List;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.stage.Screen;
import javafx.stage.Stage;
import snakefx.engine.grid.Size;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.ui.Resources;

/** Sets the window's title, icon, font and size. */
final class StageSetup {
    private static final Size SMALLEST = new Size(640, 480);
    private static final int GTK_DEFAULT_SIDE = 200;
    private static final int TITLE_BAR = 40;
    private static final double DEFAULT_FONT_SIZE = 16;
    private static final long MIN_FONT_SIZE = 12;

    private StageSetup() {}

    static Scene apply(Stage stage, Region root, String title, Store<Settings> settings) {
        for (String weight : List.of("Regular", "Bold")) {
            Font.loadFont(Resources.address("fonts/Inter-" + weight + ".otf"), DEFAULT_FONT_SIZE);
        }
        // This sheet replaces JavaFX's default one, so that nothing stays grey and there is less to parse.
        Application.setUserAgentStylesheet(Resources.address("styles/app.css"));

        Size size = fitToScreen(settings.await().window());
        var scene = new Scene(root, size.width(), size.height());

        scene.fillProperty()
                .bind(root.backgroundProperty().map(it -> it.getFills().get(0).getFill()));
        scene.widthProperty().subscribe(width -> scaleFont(scene));
        scene.heightProperty().subscribe(height -> scaleFont(scene));
        stage.setScene(scene);
        stage.setTitle(title);
        stage.getIcons().add(new Image(Resources.address("icons/snakefx-64.png")));
        stage.setMinWidth(SMALLEST.width());
        stage.setMinHeight(SMALLEST.height());
        keepOpeningSize(stage);
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        WindowShape.attach(stage, settings);
        return scene;
    }

    /**
     * Keeps the window at the size that it opens with. Under some X11 window managers, JavaFX 21 takes GTK's default
     * size for a resize as the window opens. It then adds the frame, which changes the stage's height, and asks for
     * that size. The request must be replaced at once, because a later one races with the window manager's answer. No
     * player can make the window so small.
     */
    private static void keepOpeningSize(Stage stage) {
        stage.heightProperty().addListener((source, before, height) -> {
            if (Math.abs(stage.getScene().getWidth() * stage.getOutputScaleX() - GTK_DEFAULT_SIDE) < 2) {
                stage.sizeToScene();
            }
        });
    }

    /**
     * Scales the font with the window. Every length in the style sheet is in ems, so the font size scales the whole
     * screen.
     */
    private static void scaleFont(Scene scene) {
        // No player can make the window so small, and styling everything for that size would only slow the start.
        if (scene.getWidth() <= GTK_DEFAULT_SIDE || scene.getHeight() <= GTK_DEFAULT_SIDE) {
            return;
        }
        Size defaultSize = Settings.DEFAULTS.window();
        double scale = Math.min(scene.getWidth() / defaultSize.width(), scene.getHeight() / defaultSize.height());
        scene.getRoot()
                .setStyle("-fx-font-size: " + Math.max(MIN_FONT_SIZE, Math.round(DEFAULT_FONT_SIZE * scale)) + "px;");
    }

    private static Size fitToScreen(Size wanted) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        return new Size(
                Math.max(SMALLEST.width(), Math.min(wanted.width(), (int) screen.getWidth())),
                Math.max(SMALLEST.height(), Math.min(wanted.height(), (int) screen.getHeight() - TITLE_BAR)));
    }
}
