package snakefx.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import snakefx.common.Refusal;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.Pack;
import snakefx.content.level.PackReader;
import snakefx.content.level.PackWriter;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;

/**
 * The packs that the player has installed, in {@code packs/}. Every method that is not static works on the I/O thread.
 */
public final class PackRepository {
    private final Path folder;
    private final IoThreads io;

    PackRepository(Path folder, IoThreads io) {
        this.folder = folder;
        this.io = io;
    }

    /** Reads the packs of a folder on the calling thread, in the order of their file names. */
    public static List<LevelFile> readAll(Path folder) throws StorageException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(PackReader::isPack)
                    .filter(path ->
                            !String.valueOf(path.getFileName()).matches(LevelRepository.DELETED + "|__MACOSX|\\..*"))
                    .sorted()
                    .map(PackRepository::read)
                    .toList();
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.UNREADABLE, folder, e));
        }
    }

    /** Reads any path as a pack, on the calling thread. */
    public static LevelFile read(Path path) {
        try {
            return new LevelFile.OfPack(path, PackReader.read(path, level -> Setup.of(Mode.CLASSIC, level)));
        } catch (IllegalArgumentException e) {
            return new LevelFile.Bad(path, Refusal.behind(e));
        } catch (IOException e) {
            return new LevelFile.Bad(
                    path, Problem.of(Problem.Kind.UNREADABLE, path, e).detail());
        }
    }

    /** Returns the packs of a folder that can be read. */
    public static Stream<Pack> packsIn(Path folder) throws StorageException {
        return readAll(folder).stream()
                .flatMap(file -> file instanceof LevelFile.OfPack good ? Stream.of(good.pack()) : Stream.empty());
    }

    /**
     * Returns a stored game as the maze of a pack that it is, if it is one. A file does not say which pack a level is
     * from.
     */
    static Setup recognise(Setup setup, Path folder) {
        if (setup.level().isEmpty()
                || setup.kind().stop().filter(Maze::isOnAMap).isPresent()) {
            return setup;
        }
        return IoThreads.quietly(() -> packsIn(folder), Stream.<Pack>empty())
                .flatMap(pack -> Maze.in(pack).stream())
                .filter(maze -> maze.level().name().equals(setup.level().get().name()))
                .map(setup::as)
                .filter(listed -> listed.kind().stop().filter(Maze::isOnAMap).isPresent())
                .findFirst()
                .orElse(setup);
    }

    public CompletableFuture<List<LevelFile>> list() {
        return io.ask(() -> readAll(folder), List.of());
    }

    /** Copies a pack into the folder. An earlier version of it is moved to where deleted packs go. */
    public CompletableFuture<Path> install(LevelFile.OfPack dropped) {
        return io.call(() -> {
            List<Path> earlier = readAll(folder).stream()
                    .filter(file -> file instanceof LevelFile.OfPack it
                            && it.pack().id().equals(dropped.pack().id()))
                    .map(LevelFile::path)
                    .toList();
            if (earlier.stream()
                    .anyMatch(
                            path -> path.toAbsolutePath().equals(dropped.path().toAbsolutePath()))) {
                return dropped.path();
            }
            Path target = LevelRepository.unused(folder, "pack", ".zip");
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, folder, e));
            }
            UserFiles.write(target, out -> PackWriter.copy(dropped.path(), out));
            for (Path path : earlier) {
                LevelRepository.moveToDeleted(path);
            }
            return target;
        });
    }

    /** Writes some levels as a pack, to a file that the player named. */
    public CompletableFuture<Path> save(Path file, String name, Optional<String> author, Map<String, Level> levels) {
        return io.call(() -> {
            UserFiles.write(file, out -> PackWriter.write(name, author, levels, out));
            return file;
        });
    }
}
