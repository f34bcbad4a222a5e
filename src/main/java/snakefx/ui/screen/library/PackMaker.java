package snakefx.ui.screen.library;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import snakefx.content.level.Level;
import snakefx.content.level.PackWriter;
import snakefx.profile.LevelFile;
import snakefx.profile.Profile;
import snakefx.text.Words;
import snakefx.ui.screen.base.BackgroundTasks;
import snakefx.ui.screen.base.Notifier;
import snakefx.ui.screen.system.FileDialogs;

/** The levels that the player has chosen for a new pack, in the order in which they were chosen. */
final class PackMaker {
    private final ObservableList<Path> chosen = FXCollections.observableArrayList();
    private final Profile profile;
    private final FileDialogs dialogs;
    private final BackgroundTasks tasks;
    private final Words words;
    private final Notifier notifier;

    PackMaker(Profile profile, FileDialogs dialogs, BackgroundTasks tasks, Words words, Notifier notifier) {
        this.profile = profile;
        this.dialogs = dialogs;
        this.tasks = tasks;
        this.words = words;
        this.notifier = notifier;
    }

    ObservableList<Path> chosen() {
        return chosen;
    }

    void toggle(Path file) {
        if (!chosen.remove(file)) {
            chosen.add(file);
        }
    }

    /**
     * Returns what saves the pack under a name, or else tells the player why there is no pack. {@code key} chooses a
     * level.
     */
    Optional<Consumer<String>> begin(List<LevelFile> files, String key) {
        Map<String, Level> levels = levelsAmong(files);
        Optional<String> obstacle = levels.isEmpty()
                ? Optional.of(words.format("library.pack.choose", key))
                : PackWriter.refusalOf(levels.values()).map(cause -> words.format("library.pack.refused", cause));
        obstacle.ifPresent(notifier::inform);
        return obstacle.isPresent() ? Optional.empty() : Optional.of(name -> save(name.strip(), levels));
    }

    private void save(String name, Map<String, Level> levels) {
        dialogs.save(words.get("library.pack.make"), PackWriter.idFor(name) + ".zip")
                .ifPresent(file -> tasks.awaitSave(
                        profile.packs()
                                .save(file, name, profile.settings().value().name(), levels),
                        saved -> {
                            chosen.clear();
                            notifier.inform(words.format("library.pack.saved", Words.printable(saved.toString())));
                        }));
    }

    /** Returns the chosen levels as they are now, by the names of their files. */
    private Map<String, Level> levelsAmong(List<LevelFile> files) {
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
