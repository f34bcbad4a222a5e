package snakefx.content.level;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.ZipException;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;

/** Reads a player's pack, which is a folder or a zip. A bad level is left out, and costs only itself. */
public final class PackReader {
    private final PackFiles files;
    private final String folder;
    private final Consumer<Level> check;
    private final Set<String> listed = new HashSet<>();
    private Optional<Boolean> hasPuzzles = Optional.empty();

    private PackReader(PackFiles files, Consumer<Level> check) {
        this.files = files;
        this.check = check;
        folder = files.folderOfIndex();
    }

    /** Returns whether a path is meant as a pack. */
    public static boolean isPack(Path path) {
        return Files.isDirectory(path)
                || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /**
     * Reads a pack, or throws a {@link RefusalException}. {@code check} throws a {@link LevelException} for a level
     * that cannot be played.
     */
    public static Pack read(Path path, Consumer<Level> check) throws IOException {
        try (PackFiles files = Files.isDirectory(path) ? PackFiles.inFolder(path) : PackFiles.inZip(path)) {
            var reader = new PackReader(files, check);
            PackIndex index =
                    PackIndex.parse(files.read(reader.folder + Pack.INDEX).orElseThrow());
            return index.toPack(index.id() + "/", reader::level);
        } catch (ZipException | EOFException e) {
            throw new RefusalException("pack.zip");
        }
    }

    private Supplier<Level> level(String file) {
        String key = PackFiles.keyOf(file);
        Level level = LevelReader.parse(
                new String(bytesOf(key), StandardCharsets.UTF_8),
                PackIndex.idOf(file).replaceFirst(".*/", ""));
        check.accept(level);
        if (!listed.add(PackIndex.idOf(key))) {
            throw new LevelException(Refusal.of("pack.twice"));
        }
        if (hasPuzzles.isPresent() && hasPuzzles.get() != level.isPuzzle()) {
            throw new LevelException(Refusal.of("pack.mixed"));
        }
        hasPuzzles = Optional.of(level.isPuzzle());
        return () -> level;
    }

    private byte[] bytesOf(String key) {
        try {
            return files.read(folder + key).orElseThrow(() -> new LevelException(Refusal.of("file.missing")));
        } catch (IOException e) {
            throw new LevelException(Refusal.of("pack.damaged"));
        }
    }
}
