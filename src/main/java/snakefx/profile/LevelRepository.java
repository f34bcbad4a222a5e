package snakefx.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.level.LevelDraft;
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
    private static final String DELETED = "deleted";

    /** A level that was deleted from {@code path}, and now lies at {@code keptAs}. */
    public record Deleted(Path path, Path keptAs) {}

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
            Path target = file.orElseGet(() -> unusedFile(folder));
            UserFiles.write(target, text);
            grant.accept(Judge.level(text));
            return target;
        });
    }

    /** Sets the name inside a level's file, as that file is now. The file's own name stays. */
    public CompletableFuture<Path> rename(Path file, String name) {
        return io.call(() -> {
            LevelFile found = read(file);
            if (found instanceof LevelFile.Bad bad) {
                throw new StorageException(new Problem(Problem.Kind.UNREADABLE, file, bad.cause()));
            }
            UserFiles.write(
                    file,
                    LevelDraft.of(((LevelFile.Good) found).level())
                            .withKey("name", name)
                            .text());
            return file;
        });
    }

    /** Moves a file into {@code levels/deleted/}, from where it can always be brought back. */
    public CompletableFuture<Deleted> delete(Path file) {
        return io.call(() ->
                new Deleted(file, move(file, folder.resolve(DELETED).resolve(file.getFileName()))));
    }

    /** Brings a deleted level back, and returns its file. That is a new one if another level has taken the old. */
    public CompletableFuture<Path> restore(Deleted level) {
        return io.call(() -> move(level.keptAs(), level.path()));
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

    /** Moves a file to the wanted place, or to a numbered one beside it. No other file is ever replaced. */
    private static Path move(Path file, Path wanted) throws StorageException {
        Path into = Objects.requireNonNull(wanted.getParent());
        try {
            Files.createDirectories(into);
            return Files.move(file, Files.exists(wanted, LinkOption.NOFOLLOW_LINKS) ? unusedFile(into) : wanted);
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, wanted, e));
        }
    }

    private static Path unusedFile(Path folder) {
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

    /** Reads any file as a level, on the calling thread. */
    public static LevelFile read(Path file) {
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
