package snakefx.profile;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelReader;
import snakefx.content.level.PackReader;
import snakefx.player.Awards;
import snakefx.player.Judge;
import snakefx.storage.file.Disk;
import snakefx.storage.file.LockFile;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;
import snakefx.storage.format.EditedLevel;

/** The player's own levels, in {@code levels/}. Every method returns at once, and works on the I/O thread. */
public final class LevelRepository {
    private static final String SUFFIX = ".txt";
    static final String DELETED = "deleted";

    /** A level that was deleted from {@code path}, and now lies at {@code keptAs}. */
    public record Deleted(Path path, Path keptAs) {}

    /**
     * A level that was written.
     *
     * @param spared the level's earlier file, if that could not be replaced without a loss
     */
    public record Saved(Path path, Optional<Path> spared) {}

    private final Path folder;
    private final Drafts<EditedLevel> drafts;
    private final IoThreads io;
    private final Consumer<Awards> grant;

    LevelRepository(Path folder, Drafts<EditedLevel> drafts, IoThreads io, Consumer<Awards> grant) {
        this.drafts = drafts;
        this.folder = folder;
        this.io = io;
        this.grant = grant;
    }

    /** Lists the levels in the order of their file names. */
    public CompletableFuture<List<LevelFile>> list() {
        return io.ask(() -> readAll(folder), List.of());
    }

    /** Lists the drafts that the editor left, the latest first, and then the levels. */
    public CompletableFuture<List<LevelFile>> listWithDrafts() {
        return list().thenCompose(saved -> drafts.list()
                .thenApply(left -> Stream.concat(left.stream().map(this::fileOf), saved.stream())
                        .toList()));
    }

    /** Opens a level that has no file yet. */
    public OpenLevel open(LevelDraft blank) {
        return new OpenLevel(this, new EditedLevel(blank, Optional.empty()), Optional.empty());
    }

    public OpenLevel open(LevelFile.Good file) {
        LevelDraft content = LevelDraft.of(file.level());
        var saved = new EditedLevel(content, Optional.of(originOf(file.path(), content)));
        return new OpenLevel(this, file.draft().map(Drafts.Kept::value).orElse(saved), file.draft());
    }

    /** Reads a folder's levels on the calling thread, in the order of their file names. */
    public static List<LevelFile> readAll(Path folder) throws StorageException {
        return files(folder).stream().map(LevelRepository::read).toList();
    }

    /**
     * Writes a level to a new file, which is numbered, so nothing in a level chooses its path.
     *
     * @return the file. The future fails with a {@link StorageException} if it cannot be written
     */
    public CompletableFuture<Path> add(String text) {
        return io.call(() -> write(text, Optional.empty()).path());
    }

    /** Sets the name inside a level's file, as that file is now. The file's own name stays. */
    public CompletableFuture<Saved> rename(Path file, String name) {
        return io.call(() -> {
            LevelFile found = read(file);
            if (found instanceof LevelFile.Bad bad) {
                throw new StorageException(new Problem(Problem.Kind.UNREADABLE, file, bad.cause()));
            }
            LevelDraft content = LevelDraft.of(((LevelFile.Good) found).level());
            return write(content.withKey("name", name).text(), Optional.of(originOf(file, content)));
        });
    }

    /** Moves a level or a pack into {@code deleted/} beside it, from where it can always be brought back. */
    public CompletableFuture<Deleted> delete(Path file) {
        return io.call(() -> new Deleted(
                file,
                PackReader.isPack(file)
                        ? moveToDeleted(file)
                        : move(file, folder.resolve(DELETED).resolve(file.getFileName()))));
    }

    /** Brings a deleted level back, and returns its file. That is a new one if another level has taken the old. */
    public CompletableFuture<Path> restore(Deleted level) {
        return io.call(() -> move(level.keptAs(), level.path()));
    }

    Drafts<EditedLevel> drafts() {
        return drafts;
    }

    /** Saves a level as it is when its turn comes, and tells it its new origin before any later save begins. */
    CompletableFuture<Saved> save(Supplier<EditedLevel> latest, Consumer<EditedLevel.Origin> onSaved) {
        return io.call(() -> {
            EditedLevel level = latest.get();
            Saved saved = write(level.content().text(), level.origin());
            onSaved.accept(originOf(saved.path(), level.content()));
            return saved;
        });
    }

    /** The name comes from a draft's file, so only its last part is used. */
    Path fileOf(EditedLevel.Origin origin) {
        return folder.resolve(new File(origin.fileName()).getName());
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

    private LevelFile fileOf(Drafts.Kept<EditedLevel> draft) {
        String name = draft.value()
                .origin()
                .map(origin -> LevelReader.nameOf(fileOf(origin)))
                .orElse("");
        return new LevelFile.Good(drafts.fileOf(draft), draft.value().content().level(name), Optional.of(draft));
    }

    private static EditedLevel.Origin originOf(Path file, LevelDraft content) {
        return new EditedLevel.Origin(String.valueOf(file.getFileName()), content);
    }

    /** Writes a level to the file that it came from, unless that would lose something, and otherwise to a new one. */
    private Saved write(String text, Optional<EditedLevel.Origin> origin) throws StorageException {
        try {
            Files.createDirectories(folder);
            LockFile lock = new Disk().lock(folder);
            try (lock) {
                Optional<Path> spared = origin.filter(it -> !canBeReplaced(it)).map(this::fileOf);
                Path target = origin.filter(any -> spared.isEmpty())
                        .map(this::fileOf)
                        .orElseGet(() -> unused(folder, "level", SUFFIX));
                UserFiles.write(target, text);
                grant.accept(Judge.level(text));
                return new Saved(target, spared);
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, folder, e));
        }
    }

    /** Tells whether a file is gone, or is UTF-8 and holds what it did. Only then has the editor seen all of it. */
    private boolean canBeReplaced(EditedLevel.Origin origin) {
        try {
            return LevelDraft.of(LevelReader.parse(Files.readString(fileOf(origin)), ""))
                    .equals(origin.content());
        } catch (NoSuchFileException gone) {
            return true;
        } catch (IOException | LevelException unreadable) {
            return false;
        }
    }

    static Path moveToDeleted(Path pack) throws StorageException {
        return move(pack, pack.resolveSibling(DELETED).resolve(pack.getFileName()));
    }

    /** Moves a file to the wanted place, or to a numbered one beside it. No other file is ever replaced. */
    private static Path move(Path file, Path wanted) throws StorageException {
        Path into = Objects.requireNonNull(wanted.getParent());
        try {
            Files.createDirectories(into);
            return Files.move(file, Files.exists(wanted, LinkOption.NOFOLLOW_LINKS) ? unusedFor(file, into) : wanted);
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, wanted, e));
        }
    }

    private static Path unusedFor(Path file, Path folder) {
        return PackReader.isPack(file)
                ? unused(folder, "pack", Files.isDirectory(file) ? "" : ".zip")
                : unused(folder, "level", SUFFIX);
    }

    static Path unused(Path folder, String stem, String suffix) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve(stem + "-" + number + suffix))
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
            return new LevelFile.Bad(file, e.refusal());
        } catch (IOException e) {
            return new LevelFile.Bad(
                    file, Problem.of(Problem.Kind.UNREADABLE, file, e).detail());
        }
    }
}
