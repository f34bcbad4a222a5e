package snakefx.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelReader;
import snakefx.player.Awards;
import snakefx.player.Judge;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;

/** The player's own levels, in {@code levels/}. Every method returns at once, and works on the I/O thread. */
public final class LevelRepository {
    private static final String SUFFIX = ".txt";

    private final Path folder;
    private final IoThreads io;
    private final Consumer<Awards> grant;

    LevelRepository(Path folder, IoThreads io, Consumer<Awards> grant) {
        this.folder = folder;
        this.io = io;
        this.grant = grant;
    }

    /** Lists the levels in the order of their file names. */
    public CompletableFuture<List<LevelFile>> list() {
        return io.ask(() -> readAll(folder), List.of());
    }

    /** Reads a folder's levels on the calling thread, in the order of their file names. */
    public static List<LevelFile> readAll(Path folder) throws StorageException {
        return files(folder).stream().map(LevelRepository::read).toList();
    }

    /**
     * Writes a level to its file, or else to a new one. A new file is numbered, so nothing in a level chooses its path.
     *
     * @return the file. The future fails with a {@link StorageException} if it cannot be written
     */
    public CompletableFuture<Path> save(Optional<Path> file, String text) {
        return io.call(() -> {
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, folder, e));
            }
            Path target = file.orElseGet(this::unusedFile);
            UserFiles.write(target, text);
            grant.accept(Judge.level(text));
            return target;
        });
    }

    /** Returns what the stored levels prove. Only the I/O thread may call this. */
    Awards judgeStored() {
        return IoThreads.quietly(() -> files(folder), List.<Path>of()).stream()
                .map(file -> read(file) instanceof LevelFile.Good good
                        ? Judge.level(good.level().text())
                        : Awards.NONE)
                .filter(proved -> !proved.equals(Awards.NONE))
                .findFirst()
                .orElse(Awards.NONE);
    }

    private Path unusedFile() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve("level-" + number + SUFFIX))
                .filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    private static List<Path> files(Path folder) throws StorageException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.UNREADABLE, folder, e));
        }
    }

    private static LevelFile read(Path file) {
        try {
            return new LevelFile.Good(file, LevelReader.read(file));
        } catch (LevelException e) {
            return new LevelFile.Bad(file, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return new LevelFile.Bad(
                    file, Problem.of(Problem.Kind.UNREADABLE, file, e).detail());
        }
    }
}
