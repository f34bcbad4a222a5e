package snakefx.ui.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.animation.FadeTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import snakefx.text.Words;
import snakefx.ui.Resources;
import snakefx.ui.screen.base.ViewModel;

/** The screen in view, on top of those that Esc leads back to. It runs the frames of the one in view. */
final class ScreenStack {
    /**
     * An open screen.
     *
     * @param opener the node that had the focus on the screen below, and gets it back
     */
    private record Layer(
            ViewModel model, Node view, @Nullable Node opener) {}

    private static final Duration FADE = Duration.millis(140);

    private final Pane host;
    private final Supplier<Words> words;
    private final FadeTransition fade;
    private final Deque<Layer> layers = new ArrayDeque<>();
    private final ObjectProperty<ViewModel> top = new SimpleObjectProperty<>();
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long pulseTime) {
            top().ifPresent(ViewModel::runFrame);
        }
    };

    ScreenStack(Pane host, Supplier<Words> words) {
        this.host = host;
        this.words = words;
        fade = new FadeTransition(FADE, host);
        fade.setFromValue(0.2);
        fade.setToValue(1);
        top.flatMap(ViewModel::needsFramesProperty).orElse(false).subscribe(needed -> {
            if (needed) {
                frames.start();
            } else {
                frames.stop();
            }
        });
    }

    /** Returns the screen in view. There is none before the first has opened, and once the window has closed. */
    Optional<ViewModel> top() {
        return Optional.ofNullable(top.get());
    }

    /** Returns the screen in view as an observable value, which is null while there is none. */
    ObservableValue<ViewModel> topProperty() {
        return top;
    }

    /** Runs an action whenever another screen comes into view. */
    void onChange(Runnable action) {
        top.subscribe((before, after) -> action.run());
    }

    /**
     * Opens {@code fxml/<name>.fxml} over the screen in view.
     *
     * @param controllers the controller of that file, and those of the files that it includes
     */
    void push(String name, ViewModel model, Object... controllers) {
        top().ifPresent(ViewModel::onInactive);
        // With no screen below, the focus is still on a closed one, which the new layer must not keep alive.
        Node opener = layers.isEmpty() ? null : host.getScene().getFocusOwner();
        layers.push(new Layer(model, load(name, controllers), opener));
        showTop();
    }

    /** Goes back one screen, and returns whether there was one. */
    boolean pop() {
        if (layers.size() < 2) {
            return false;
        }
        Layer closing = layers.pop();
        closing.model().close();
        showTop();
        if (closing.opener() != null) {
            closing.opener().requestFocus();
        }
        return true;
    }

    /** Goes back until a screen is in view. */
    void popTo(ViewModel model) {
        while (layers.size() > 1 && !layers.getFirst().model().equals(model)) {
            pop();
        }
    }

    void clear() {
        top.set(null);
        while (!layers.isEmpty()) {
            layers.pop().model().close();
        }
    }

    /** Closes every screen above the one of a kind, or all screens if none is of that kind. */
    void clearDownTo(Class<? extends ViewModel> kind) {
        layers.stream()
                .map(Layer::model)
                .filter(kind::isInstance)
                .findFirst()
                .ifPresentOrElse(this::popTo, this::clear);
    }

    boolean allowsCodes() {
        return layers.stream().allMatch(layer -> layer.model().allowsCodes());
    }

    boolean prepareToQuit() {
        return layers.stream().allMatch(layer -> layer.model().prepareToQuit());
    }

    private void showTop() {
        Layer layer = layers.getFirst();
        // The window's first screen is shown at once, so that the start is no slower.
        if (!host.getChildren().isEmpty() && layer.model().look().getValue().hasEffects()) {
            // A transition sets its first value only in the next pulse, by when the screen would have flashed up whole.
            host.setOpacity(fade.getFromValue());
            fade.playFromStart();
        }
        host.getChildren().setAll(List.of(layer.view()));
        top.set(layer.model());
    }

    private Node load(String name, Object... controllers) {
        var loader = new FXMLLoader(
                Resources.url("fxml/" + name + ".fxml"), words.get().bundle());
        loader.setClassLoader(ScreenStack.class.getClassLoader());
        loader.setControllerFactory(type ->
                Stream.of(controllers).filter(type::isInstance).findFirst().orElseThrow());
        try {
            return loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
