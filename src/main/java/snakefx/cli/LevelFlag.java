package snakefx.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import snakefx.content.BuiltInLevels;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelReader;
import snakefx.storage.file.Problem;

/** Reads the value of {@code --level}: a file, or else the id of a maze or a puzzle. */
final class LevelFlag {
    private LevelFlag() {}

    /** Returns the level's game in a mode, and prints the level's warnings. */
    static Setup read(Path file, Mode mode, PrintWriter err) throws Failure {
        try {
            Optional<Level> builtIn = Files.isRegularFile(file)
                    ? Optional.empty()
                    : BuiltInLevels.byId(BuiltInLevels.idFor(file.toString()));
            Level level = builtIn.isPresent() ? builtIn.get() : LevelReader.read(file);
            level.keys().warnings().forEach(warning -> Failure.report(file + ": warning: " + warning, err));
            return Setup.of(mode, level);
        } catch (LevelException e) {
            throw new Failure(file + ": " + e.getMessage());
        } catch (IOException e) {
            throw new Failure(Problem.of(Problem.Kind.UNREADABLE, file, e));
        }
    }
}
