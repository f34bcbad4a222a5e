package snakefx.ui.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import snakefx.text.Words;
import snakefx.ui.Resources;
import snakefx.ui.screen.Screen;

/** The screen in view, on top of those that Esc leads back to. */
final class ScreenStack {
    private static final Screen NONE = new Screen() {};

    /** {@code opener} had the focus on the screen below, and gets it back. */
    private record Layer(Screen screen, Node view, @Nullable Node opener) {}

    private final Pane host;
    private final Deque<Layer> layers = new ArrayDeque<>();

    ScreenStack(Pane host) {
        this.host = host;
    }

    Screen top() {
        return layers.isEmpty() ? NONE : layers.getFirst().screen();
    }

    /** Shows {@code fxml/<name>.fxml} in place of every open screen. */
    void replace(String name, Screen screen, Object... parts) {
        clear();
        push(name, screen, parts);
    }

    /** {@code parts} are the controllers of the files that the screen's file includes. */
    void push(String name, Screen screen, Object... parts) {
        top().focusLost();
        Node view = load(name, screen, parts);
        layers.push(new Layer(screen, view, host.getScene().getFocusOwner()));
        host.getChildren().setAll(List.of(view));
        screen.opened();
        screen.refresh();
    }

    /** Goes back one screen, and tells whether there was one. */
    boolean pop() {
        if (layers.size() < 2) {
            return false;
        }
        Layer closing = layers.pop();
        closing.screen().closed();
        host.getChildren().setAll(List.of(layers.getFirst().view()));
        top().refresh();
        if (closing.opener() != null) {
            closing.opener().requestFocus();
        }
        return true;
    }

    void clear() {
        while (!layers.isEmpty()) {
            layers.pop().screen().closed();
        }
    }

    private static Node load(String name, Screen screen, Object... parts) {
        var loader = new FXMLLoader(Resources.url("fxml/" + name + ".fxml"), Words.ENGLISH.bundle());
        loader.setClassLoader(ScreenStack.class.getClassLoader());
        loader.setControllerFactory(
                type -> Stream.of(parts).filter(type::isInstance).findFirst().orElse(screen));
        try {
            return loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
