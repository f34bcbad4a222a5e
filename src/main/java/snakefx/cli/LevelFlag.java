package snakefx.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import snakefx.content.BuiltInLevels;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.PuzzleGame;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelReader;
import snakefx.profile.PackRepository;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;

/**
 * Reads the value of {@code --level}: a file, or else the id of a maze or a puzzle, which may be in an installed pack.
 */
final class LevelFlag {
    private LevelFlag() {}

    /** Returns the level's game in a mode, and prints the level's warnings. */
    static Setup read(Path file, Mode mode, CommandSpec command) throws Failure {
        try {
            Optional<Setup> listed = Files.isRegularFile(file) ? Optional.empty() : find(file, mode, command);
            Level level = listed.isPresent() ? listed.get().level().orElseThrow() : LevelReader.read(file);
            level.keys()
                    .warnings()
                    .forEach(warning -> Failure.report(
                            file + ": warning: " + warning,
                            command.commandLine().getErr()));
            return listed.orElseGet(() -> Setup.of(mode, level));
        } catch (LevelException e) {
            throw new Failure(file + ": " + e.getMessage());
        } catch (StorageException e) {
            throw new Failure(e.problem());
        } catch (IOException e) {
            throw new Failure(Problem.of(Problem.Kind.UNREADABLE, file, e));
        }
    }

    private static Optional<Setup> find(Path name, Mode mode, CommandSpec command) throws StorageException {
        if (name.getNameCount() == 1) {
            return BuiltInLevels.byId(BuiltInLevels.idFor(name.toString())).map(level -> Setup.of(mode, level));
        }
        String id = name.toString().replace(File.separatorChar, '/');
        return PackRepository.packsIn(
                        ((Cli) command.root().userObject()).folder().packs())
                .flatMap(pack -> pack.entries().stream()
                        .filter(entry -> entry.id().equalsIgnoreCase(id))
                        .map(entry -> Setup.of(mode, entry.level().get())
                                .as(
                                        pack.hasPuzzles()
                                                ? new PuzzleGame(Optional.of(new Puzzle(pack, entry)))
                                                : new Maze(pack, entry))))
                .findFirst();
    }
}
