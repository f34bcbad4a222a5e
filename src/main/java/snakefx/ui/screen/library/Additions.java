package snakefx.ui.screen.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.PackReader;
import snakefx.content.level.SharedLevel;
import snakefx.profile.LevelFile;
import snakefx.profile.LevelRepository;
import snakefx.profile.PackRepository;
import snakefx.profile.Profile;
import snakefx.replay.Challenge;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.screen.base.BackgroundTasks;
import snakefx.ui.screen.base.Notifier;

/**
 * Adds what is dropped or pasted to the library.
 *
 * @param onAdded gets the file that a level or a pack has in the library
 * @param onCode gets a pasted text that holds a code and no level
 */
record Additions(
        Profile profile,
        BackgroundTasks tasks,
        Words words,
        Notifier notifier,
        Consumer<Path> onAdded,
        Consumer<String> onCode) {
    /** Adds a dropped file. A replay is left to the window, which plays it. */
    boolean drop(Path file, List<LevelFile> known) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return false;
        }
        tasks.run(() -> PackReader.isPack(file) ? PackRepository.read(file) : LevelRepository.read(file), found -> {
            if (found instanceof LevelFile.Good good) {
                add(good.level(), known);
            } else if (found instanceof LevelFile.OfPack pack) {
                tasks.awaitSave(profile.packs().install(pack), path -> {
                    notifier.inform(words.format("library.added", LevelCard.nameOf(pack)));
                    onAdded.accept(path);
                });
            } else if (found instanceof LevelFile.Bad bad) {
                warnOf(bad);
            }
        });
        return true;
    }

    /** Adds the level in a text. If the text is no level but holds a code, that game begins. */
    void paste(String text) {
        if (text.isBlank()) {
            notifier.warn(words.get("library.no-text"));
        } else {
            tasks.run(() -> readPasted(text, profile.levels().list().get()), Runnable::run);
        }
    }

    void store(String text, String name) {
        tasks.awaitSave(profile.levels().add(text), file -> {
            notifier.inform(words.format("library.added", Phrases.levelName(name)));
            onAdded.accept(file);
        });
    }

    void warnOf(LevelFile.Bad file) {
        notifier.warn(words.format(
                PackReader.isPack(file.path()) ? "library.no-pack" : "library.no-level.file",
                LevelCard.nameOf(file),
                file.cause()));
    }

    /** Reads a level or a code, either of which can take a while, and returns what to do with it. */
    private Runnable readPasted(String text, List<LevelFile> known) {
        try {
            Level level = SharedLevel.parse(text, words.get("library.pasted"));
            return () -> add(level, known);
        } catch (LevelException noLevel) {
            try {
                Challenge.setupIn(text);
                return () -> onCode.accept(text);
            } catch (IllegalArgumentException noCode) {
                // A single line cannot be a level, so it was more likely meant as a code.
                String cause = text.strip().lines().count() > 1
                        ? words.refusal("library.no-level", noLevel)
                        : words.refusal("library.no-code", noCode);
                return () -> notifier.warn(Words.printable(cause));
            }
        }
    }

    private void add(Level level, List<LevelFile> files) {
        String text = SharedLevel.text(level);
        files.stream()
                .filter(file -> file instanceof LevelFile.Good good
                        && !file.isDraft()
                        && good.level().name().equals(level.name())
                        && SharedLevel.text(good.level()).equals(text))
                .findFirst()
                .ifPresentOrElse(
                        known -> {
                            onAdded.accept(known.path());
                            notifier.inform(words.format("library.known", LevelCard.nameOf(known)));
                        },
                        () -> store(text, level.name()));
    }
}
