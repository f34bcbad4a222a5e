package snakefx.ui.app;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import snakefx.ui.screen.FileDialogs;

/** The system's own dialogs. Each opens in the folder that the last one ended in. */
public final class SystemDialogs implements FileDialogs {
    private final Window owner;
    private @Nullable File folder;

    public SystemDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title) {
        return remember(chooser(title).showOpenDialog(owner));
    }

    @Override
    public Optional<Path> save(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return remember(chooser.showSaveDialog(owner));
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
