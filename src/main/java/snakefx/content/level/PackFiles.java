package snakefx.content.level;

import static snakefx.common.RefusalException.require;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The files of a pack, in a folder or in a zip. They are read in place, and never more than the limit in all. */
final class PackFiles implements Closeable {
    static final int MOST_BYTES = 20 << 20;

    private static final int MOST_FILES = 5000;

    /**
     * The names in a zip are in this code page unless they are marked as UTF-8. macOS writes UTF-8 and does not mark
     * it.
     */
    private static final Charset OF_ZIPS = Charset.forName("IBM437");

    private interface Opener {
        InputStream open() throws IOException;
    }

    private final Map<String, Opener> byName = new HashMap<>();
    private final Closeable source;
    private int bytesLeft = MOST_BYTES;

    private PackFiles(Closeable source) {
        this.source = source;
    }

    static PackFiles inFolder(Path folder) throws IOException {
        var files = new PackFiles(() -> {});
        Path root = folder.toRealPath();
        try (Stream<Path> paths = Files.walk(root)) {
            List<Path> all = paths.limit(MOST_FILES + 1L).toList();
            require(all.size() <= MOST_FILES, "pack.files", MOST_FILES);
            for (Path file : all.stream().filter(Files::isRegularFile).toList()) {
                require(file.toRealPath().startsWith(root), "pack.outside", root.relativize(file));
                files.byName.put(keyOf(root.relativize(file).toString()), () -> Files.newInputStream(file));
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        return files;
    }

    static PackFiles inZip(Path file) throws IOException {
        // A zip's own lists take some room besides the files.
        require(Files.size(file) <= 2L * MOST_BYTES, "pack.bytes");
        var zip = new ZipFile(file.toFile(), OF_ZIPS);
        var files = new PackFiles(zip);
        try {
            require(zip.size() <= MOST_FILES, "pack.files", MOST_FILES);
            require(zip.stream().mapToDouble(ZipEntry::getSize).sum() <= MOST_BYTES, "pack.bytes");
            for (ZipEntry entry : zip.stream().filter(it -> !it.isDirectory()).toList()) {
                Opener opener = () -> checked(zip.getInputStream(entry), entry);
                files.byName.putIfAbsent(
                        keyOf(new String(entry.getName().getBytes(OF_ZIPS), StandardCharsets.UTF_8)), opener);
                files.byName.put(keyOf(entry.getName()), opener);
            }
            return files;
        } catch (IllegalArgumentException e) {
            zip.close();
            throw e;
        }
    }

    /** Returns the folder that holds the pack's index, with a slash at its end unless it is the root. */
    String folderOfIndex() {
        List<String> folders = byName.keySet().stream()
                .filter(name -> ("/" + name).endsWith("/" + Pack.INDEX) && !name.startsWith("__macosx/"))
                .map(name -> name.substring(0, name.length() - Pack.INDEX.length()))
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        require(!folders.isEmpty(), "pack.no-index");
        require(
                folders.get(0).isEmpty()
                        || folders.stream()
                                        .map(folder -> byName.get(folder + Pack.INDEX))
                                        .distinct()
                                        .count()
                                == 1,
                "pack.several");
        return folders.get(0);
    }

    /** Returns a file's bytes, unless there is no such file. */
    Optional<byte[]> read(String name) throws IOException {
        Opener opener = byName.get(keyOf(name));
        if (opener == null) {
            return Optional.empty();
        }
        try (InputStream in = opener.open()) {
            byte[] bytes = in.readNBytes(bytesLeft + 1);
            bytesLeft -= bytes.length;
            require(bytesLeft >= 0, "pack.bytes");
            return Optional.of(bytes);
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    /** Returns a name as every system would find it, and refuses one that leads out of the pack. */
    static String keyOf(String name) {
        String path = name.replace('\\', '/');
        require(!path.matches("(?s)(/|[A-Za-z]:).*") && !("/" + path + "/").contains("/../"), "pack.outside", name);
        return Normalizer.normalize(path, Normalizer.Form.NFC)
                .replaceFirst("^(\\./)+", "")
                .toLowerCase(Locale.ROOT);
    }

    /** {@link ZipFile} does not compare a file with its checksum, so a damaged level could be read as another. */
    private static InputStream checked(InputStream in, ZipEntry entry) {
        return new CheckedInputStream(in, new CRC32()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException(entry.getName());
                }
                return count;
            }
        };
    }
}
