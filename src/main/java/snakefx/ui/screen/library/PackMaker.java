package snakefx.ui.screen.library;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import snakefx.content.level.Level;
import snakefx.profile.LevelFile;

/** The levels that the player has chosen for a new pack, in the order in which they were chosen. */
final class PackMaker {
    private final ObservableList<Path> chosen = FXCollections.observableArrayList();

    ObservableList<Path> chosen() {
        return chosen;
    }

    void toggle(Path file) {
        if (!chosen.remove(file)) {
            chosen.add(file);
        }
    }

    /** Returns the chosen levels as they are now, by the names of their files. */
    Map<String, Level> levelsAmong(List<LevelFile> files) {
        var levels = new LinkedHashMap<String, Level>();
        for (Path path : chosen) {
            for (LevelFile file : files) {
                if (file instanceof LevelFile.Good good && good.path().equals(path)) {
                    levels.put(String.valueOf(path.getFileName()), good.level());
                }
            }
        }
        return levels;
    }
}
