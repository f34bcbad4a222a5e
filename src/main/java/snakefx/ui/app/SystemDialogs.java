package snakefx.ui.app;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import snakefx.ui.screen.system.FileDialogs;

/** The system's own dialogs. Each opens in the folder that the last one ended in. */
public final class SystemDialogs implements FileDialogs {
    private static final boolean LINUX = System.getProperty("os.name").equals("Linux");

    private final Stage owner;
    private @Nullable File folder;

    public SystemDialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title) {
        return remember(show(chooser(title)::showOpenDialog));
    }

    @Override
    public Optional<Path> save(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return remember(show(chooser::showSaveDialog));
    }

    /**
     * Shows a dialog. On Linux, JavaFX 21 fixes a dialog's owner at its normal size, which shrinks a maximised window.
     * Such a window therefore does not own the dialog, and must ignore input by itself until the dialog closes.
     */
    private @Nullable File show(Function<@Nullable Window, @Nullable File> dialog) {
        if (!LINUX || !(owner.isMaximized() || owner.isFullScreen())) {
            return dialog.apply(owner);
        }
        EventHandler<Event> ignore = Event::consume;
        owner.addEventFilter(InputEvent.ANY, ignore);
        owner.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
        try {
            return dialog.apply(null);
        } finally {
            owner.removeEventFilter(InputEvent.ANY, ignore);
            owner.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, ignore);
        }
    }

    private FileChooser chooser(String title) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        if (chosen != null) {
            folder = chosen.getParentFile();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
