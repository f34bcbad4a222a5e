package snakefx.ui.app;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;
import snakefx.content.look.Theme;
import snakefx.ui.board.Backdrop;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ViewModel;

/** Keeps the window in the theme of the screen in view: the backdrop, and the colours of the controls. */
final class WindowDressing {
    private final Backdrop backdrop;
    private final Scene scene;
    private final ObservableValue<Theme> theme;
    private boolean isStale;

    private WindowDressing(Backdrop backdrop, ObservableValue<ViewModel> screen) {
        this.backdrop = backdrop;
        scene = backdrop.getScene();
        theme = screen.flatMap(ViewModel::look).map(BoardLook::theme);
    }

    /** Keeps a backdrop painted. Its scenery stays clear of the nodes that have the style class {@code clearing}. */
    static void attach(Backdrop backdrop, ObservableValue<ViewModel> screen) {
        var dressing = new WindowDressing(backdrop, screen);
        screen.subscribe(any -> dressing.invalidate());
        backdrop.layoutBoundsProperty().subscribe(any -> dressing.invalidate());
        dressing.theme.subscribe(dressing::restyle);
        dressing.scene.addPostLayoutPulseListener(dressing::repaintIfStale);
    }

    /** Gives the root the theme's id as a style class. The worlds share their controls' colours, and need none. */
    private void restyle(@Nullable Theme shown) {
        if (shown != null) {
            List<String> classes = shown.isWorld() ? List.of("root") : List.of("root", shown.id());
            if (!classes.equals(scene.getRoot().getStyleClass())) {
                scene.getRoot().getStyleClass().setAll(classes);
            }
            invalidate();
        }
    }

    private void invalidate() {
        isStale = true;
        backdrop.requestLayout();
    }

    private void repaintIfStale() {
        if (isStale && theme.getValue() != null) {
            isStale = false;
            List<Bounds> clearings = scene.getRoot().lookupAll(".clearing").stream()
                    .map(node -> node.localToScene(node.getLayoutBounds()))
                    .toList();
            backdrop.paint(theme.getValue(), clearings);
        }
    }
}
