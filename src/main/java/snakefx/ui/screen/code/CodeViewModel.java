package snakefx.ui.screen.code;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.replay.Challenge;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** Shows how far a pasted run has been played through. Esc closes the screen, which stops the work. */
public final class CodeViewModel extends ViewModel {
    /** This many steps in the progress are told to the window. */
    private static final int PARTS = 200;

    private final DoubleProperty progress = new SimpleDoubleProperty();
    private int partsDone;

    /** Starts to read a text that holds a valid code. */
    public CodeViewModel(ScreenContext context, String text, Consumer<List<Challenge>> onRead) {
        super(context);
        tasks.run(() -> Challenge.parseAll(text, this::report), onRead);
    }

    ReadOnlyDoubleProperty progress() {
        return progress;
    }

    @Override
    public boolean allowsCodes() {
        return false;
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.cancel", ScreenCommand.BACK);
    }

    /** Runs on the task's thread. */
    private void report(double done) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        if (done * PARTS >= partsDone + 1) {
            partsDone = (int) (done * PARTS);
            Platform.runLater(() -> progress.set(done));
        }
    }
}
