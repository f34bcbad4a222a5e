package snakefx.ui.screen.life;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import snakefx.life.LifeException;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.format.PatternReader;
import snakefx.life.format.RleWriter;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;
import snakefx.text.Words;
import snakefx.ui.screen.ClipboardText;
import snakefx.ui.screen.Navigator;

/**
 * Patterns in and out, through files and the clipboard. One that is refused leaves the board as it was.
 *
 * @param fit brings a newly opened pattern into view
 */
record PatternImportExport(LifeModel model, Navigator navigator, Runnable fit) {
    /** Work on the sandbox's thread, and what the window then does about it. */
    private interface Job {
        Runnable run(PatternEditor bench) throws IOException, StorageException;
    }

    void open(Path file) {
        model.pause();
        attempt(file, bench -> opened(bench, PatternReader.read(file, Optional.empty())));
    }

    void save(Path file) {
        attempt(file, bench -> {
            UserFiles.write(file, RleWriter.write(bench.universe().snapshot()));
            return () -> navigator.announce(Words.ENGLISH.format("file.saved", file.getFileName()));
        });
    }

    void copy() {
        model.ask(bench -> RleWriter.write(bench.universe().snapshot()), text -> {
            ClipboardText.set(text);
            navigator.announce(Words.ENGLISH.get("life.copied"));
        });
    }

    /** On an empty board the pattern opens as a file would, with its rule. On any other it is added at the cell. */
    void paste(long x, long y) {
        String text = ClipboardText.get();
        attempt(Path.of(Words.ENGLISH.get("life.clipboard")), bench -> {
            Pattern.Clipped placed = PatternReader.parse(text, Optional.empty());
            if (bench.universe().population() == 0) {
                return opened(bench, placed);
            }
            bench.stamp(placed.pattern().cells(), x, y);
            return () -> {};
        });
    }

    void warnOfDropped(long cells) {
        if (cells > 0) {
            navigator.warn(Words.ENGLISH.format("life.dropped", cells));
        }
    }

    private Runnable opened(PatternEditor bench, Pattern.Clipped placed) {
        bench.open(placed.pattern());
        return () -> {
            fit.run();
            warnOfDropped(placed.dropped());
        };
    }

    private void attempt(Path source, Job job) {
        model.ask(
                bench -> {
                    try {
                        return job.run(bench);
                    } catch (LifeException e) {
                        return warning(Words.ENGLISH.format("life.refused", source.getFileName(), e.getMessage()));
                    } catch (IOException e) {
                        return warning(Words.ENGLISH.format(
                                Problem.of(Problem.Kind.UNREADABLE, source, e).message()));
                    } catch (StorageException e) {
                        return warning(Words.ENGLISH.format(e.problem().message()));
                    }
                },
                Runnable::run);
    }

    private Runnable warning(String message) {
        return () -> navigator.warn(message);
    }
}
