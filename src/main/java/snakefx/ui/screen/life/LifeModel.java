package snakefx.ui.screen.life;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import snakefx.life.PatternEditor;
import snakefx.profile.Store;
import snakefx.text.Words;
import snakefx.ui.screen.FrameLoop;

/** Keeps the sandbox running at its pace, and its picture fresh. One picture at most is ever being made. */
final class LifeModel {
    private final LifeWorker sandbox;
    private final LifeView view;
    private final FrameLoop loop;
    private final LifeSpeed pace = new LifeSpeed();
    private final SimpleBooleanProperty running = new SimpleBooleanProperty();
    private final SimpleStringProperty speed = new SimpleStringProperty(pace.label());
    private final ObjectProperty<LifeWorker.Picture> picture = new SimpleObjectProperty<>();
    private boolean stale = true;
    private boolean painting;
    private boolean closed;

    LifeModel(LifeView view, Store<PatternEditor.State> kept, LongSupplier nanos, Consumer<String> warnings) {
        this.view = view;
        this.loop = new FrameLoop(nanos, this::frame);
        this.sandbox = new LifeWorker(kept, failure -> {
            running.set(false);
            warnings.accept(Words.ENGLISH.format("life.stopped", failure.getMessage()));
        });
        view.viewportProperty().addListener((source, before, after) -> repaint());
    }

    ReadOnlyBooleanProperty runningProperty() {
        return running;
    }

    ReadOnlyStringProperty speedProperty() {
        return speed;
    }

    /** Null until the first has been made. */
    ReadOnlyObjectProperty<LifeWorker.Picture> pictureProperty() {
        return picture;
    }

    void toggleRunning() {
        running.set(!running.get());
        if (running.get()) {
            pace.start(loop.now());
            edit(PatternEditor::saveUndoStep);
        }
    }

    void pause() {
        running.set(false);
    }

    void step() {
        pauseAnd(PatternEditor::saveUndoStep);
        sandbox.run(1);
    }

    void changeSpeed(int by) {
        pace.change(by);
        pace.start(loop.now());
        speed.set(pace.label());
    }

    void pauseAnd(Consumer<PatternEditor> change) {
        pause();
        edit(change);
    }

    void edit(Consumer<PatternEditor> change) {
        ask(
                bench -> {
                    change.accept(bench);
                    return bench;
                },
                done -> {});
    }

    /** The request may change the board too. Once the screen has closed, answers are dropped. */
    <T> void ask(Function<PatternEditor, T> request, Consumer<T> answer) {
        sandbox.ask(request, result -> {
            if (!closed) {
                answer.accept(result);
            }
        });
        repaint();
    }

    void close() {
        closed = true;
        loop.stop();
        sandbox.close();
    }

    private void repaint() {
        stale = true;
        if (!closed) {
            loop.start();
        }
    }

    private boolean frame(long now) {
        Viewport viewport = view.viewport();
        if (painting || viewport.width() == 0 || viewport.height() == 0) {
            return true;
        }
        long due = running.get() ? pace.take(now) : 0;
        if (due > 0) {
            sandbox.run(due);
        }
        if (due > 0 || stale) {
            stale = false;
            painting = true;
            sandbox.picture(viewport, view.colours(), made -> {
                painting = false;
                view.show(made);
                picture.set(made);
            });
        }
        return running.get();
    }
}
