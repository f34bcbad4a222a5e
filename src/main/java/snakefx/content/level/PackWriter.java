package snakefx.content.level;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import snakefx.common.Refusal;

/** Writes some levels as a pack of one chapter, in a zip. */
public final class PackWriter {
    private static final int LONGEST_ID = 40;

    private PackWriter() {}

    /**
     * Writes a pack. Its id follows from its name, so that writing it again makes a new version of it.
     *
     * @param levels the levels in the order of play, by the names of their files
     */
    public static void write(String name, Optional<String> author, Map<String, Level> levels, OutputStream out)
            throws IOException {
        var mapper = new ObjectMapper();
        ObjectNode json = mapper.createObjectNode()
                .put("format", PackIndex.FORMAT)
                .put("id", idFor(name))
                .put("name", name);
        author.ifPresent(it -> json.put("author", it));
        ObjectNode chapter = json.putArray("chapters").addObject().put("name", name);
        levels.values().iterator().next().keys().theme().ifPresent(theme -> chapter.put("theme", theme.id()));
        levels.keySet().forEach(chapter.putArray("levels")::add);
        var files = new LinkedHashMap<>(
                Map.of(Pack.INDEX, mapper.writerWithDefaultPrettyPrinter().writeValueAsBytes(json)));
        levels.forEach((file, level) -> files.put(file, (level.text() + "\n").getBytes(StandardCharsets.UTF_8)));
        zip(files, out);
    }

    /** Writes a pack that was read before as a zip, whether it is one or a folder. */
    public static void copy(Path pack, OutputStream out) throws IOException {
        if (!Files.isDirectory(pack)) {
            Files.copy(pack, out);
            return;
        }
        var files = new LinkedHashMap<String, byte[]>();
        try (PackFiles folder = PackFiles.inFolder(pack)) {
            String prefix = folder.folderOfIndex();
            byte[] index = folder.read(prefix + Pack.INDEX).orElseThrow();
            files.put(Pack.INDEX, index);
            for (String name : PackIndex.parse(index).files()) {
                folder.read(prefix + PackFiles.keyOf(name)).ifPresent(bytes -> files.put(PackFiles.keyOf(name), bytes));
            }
        }
        zip(files, out);
    }

    /** Returns why some levels make no pack, if they make none. */
    public static Optional<Refusal> refusalOf(Collection<Level> levels) {
        if (levels.size() > PackIndex.MOST_LEVELS) {
            return Optional.of(Refusal.of("pack.levels", PackIndex.MOST_LEVELS));
        }
        if (levels.stream().map(Level::isPuzzle).distinct().count() > 1) {
            return Optional.of(Refusal.of("pack.mixed"));
        }
        // The index takes a little of the room too.
        return Optional.of(Refusal.of("pack.bytes"))
                .filter(any -> levels.stream()
                                .mapToLong(level -> level.text().getBytes(StandardCharsets.UTF_8).length + 1000L)
                                .sum()
                        > PackFiles.MOST_BYTES);
    }

    public static String idFor(String name) {
        String id = Stream.of(name.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining("-"))
                .codePoints()
                .limit(LONGEST_ID)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        return id.isEmpty() ? "pack-" + Integer.toHexString(name.hashCode()) : id;
    }

    private static void zip(Map<String, byte[]> files, OutputStream out) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        bytes.writeTo(out);
    }
}
