package snakefx.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs as the files that they hold. */
public final class Packs {
    public static final String INDEX = """
            {"format": 1, "id": "garden-walks", "name": "Garden walks", "author": "Ada",
             "chapters": [{"name": "Morning", "theme": "pond", "levels": ["gate.txt", "pond.txt"]}]}
            """;
    public static final String GATE = "; goal: 1\n; par: 5\n>@...*\n......\n";
    public static final Map<String, String> WALKS =
            Map.of("pack.json", INDEX, "gate.txt", GATE, "pond.txt", "; goal: 2\n>@**..\n......\n");

    private Packs() {}

    public static Map<String, String> with(String name, String text) {
        var files = new TreeMap<>(WALKS);
        files.put(name, text);
        return files;
    }

    public static Path zip(Path file, Map<String, String> files) throws IOException {
        return Files.write(file, bytes(files, StandardCharsets.UTF_8));
    }

    public static byte[] bytes(Map<String, String> files, Charset ofNames) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, ofNames)) {
            for (Map.Entry<String, String> entry : new TreeMap<>(files).entrySet()) {
                var named = new ZipEntry(entry.getKey());
                named.setTime(0);
                zip.putNextEntry(named);
                zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
