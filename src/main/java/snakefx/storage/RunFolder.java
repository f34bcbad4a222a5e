package snakefx.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snakefx.storage.file.Disk;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.Format;
import snakefx.storage.format.JsonCodec;

/** A folder with a JSON file for each run, named by the run's id. Files with other names are ignored. */
public record RunFolder<T>(Path path, Format<T> format, Disk disk) {
    private static final String SUFFIX = ".json";

    /**
     * The form of the ids that the game generates. Ids are read from files, so no other form may become part of a path.
     */
    static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    public Path fileOf(String id) {
        return path.resolve((ID.matcher(id).matches() ? id : "no-such-run") + SUFFIX);
    }

    public List<String> ids() throws StorageException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .filter(ID.asMatchPredicate())
                    .toList();
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNREADABLE, path, e));
        }
    }

    public T read(String id) throws StorageException {
        return ReplayFiles.read(fileOf(id), format);
    }

    /** Writes a run's file. A problem names the folder, so that the player is told once and not for every run. */
    public void write(String id, T value) throws StorageException {
        try {
            Files.createDirectories(path);
            disk.replace(fileOf(id), JsonCodec.encode(value, format));
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNWRITABLE, path, e));
        }
    }

    /** Gives a damaged file a name that is not read again, and returns the problem to report to the player. */
    public StorageException setAside(String id) {
        Path file = fileOf(id);
        Path aside = Disk.beside(file, ".damaged");
        try {
            Files.move(file, aside);
            return new StorageException(new Problem(Kind.SET_ASIDE, file, String.valueOf(aside.getFileName())));
        } catch (IOException e) {
            return new StorageException(Problem.of(Kind.UNWRITABLE, path, e));
        }
    }

    public void delete(String id) throws StorageException {
        try {
            Files.deleteIfExists(fileOf(id));
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNWRITABLE, path, e));
        }
    }
}
