package snakefx.life.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import snakefx.common.RefusalException;
import snakefx.life.Pattern;

/** Writes a pattern in the format that a file's name promises. */
public record PatternWriter(boolean isMacrocell, boolean isPacked) {
    private static final List<String> ONLY_READ = List.of(".cells", ".lif", ".life", ".mcl", ".zip");

    /** Returns the writer for a file, or throws a {@link RefusalException} if its name promises another format. */
    public static PatternWriter forName(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        String unpacked = name.replaceFirst("\\.gz$", "");
        for (String ending : ONLY_READ) {
            if (unpacked.endsWith(ending)) {
                throw new RefusalException("life.ending", ending);
            }
        }
        return new PatternWriter(unpacked.endsWith(".mc"), !unpacked.equals(name));
    }

    public void write(Pattern pattern, OutputStream out) throws IOException {
        byte[] text = text(pattern).getBytes(StandardCharsets.UTF_8);
        if (isPacked) {
            var packed = new GZIPOutputStream(out);
            packed.write(text);
            packed.finish();
        } else {
            out.write(text);
        }
    }

    private String text(Pattern pattern) {
        if (isMacrocell) {
            return MacrocellWriter.write(pattern);
        }
        try {
            return RleWriter.write(pattern);
        } catch (RefusalException tooLarge) {
            throw new RefusalException("life.use-mc", tooLarge.refusal());
        }
    }
}
