package snakefx.ui.screen.system;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the player for a file. The answer is empty if they cancel. */
public interface FileDialogs {
    Optional<Path> open(String title);

    Optional<Path> save(String title, String suggestedName);
}
