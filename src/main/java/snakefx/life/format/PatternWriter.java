package snakefx.life.format;

import java.nio.file.Path;
import java.util.Locale;
import snakefx.life.LifeException;
import snakefx.life.Pattern;

/** Chooses the format in which a pattern is written. */
public final class PatternWriter {
    private PatternWriter() {}

    /**
     * Returns the text for a file of this name: a macrocell file if the name ends in {@code .mc}, and otherwise RLE.
     */
    public static String write(Pattern pattern, Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".mc")) {
            return MacrocellWriter.write(pattern);
        }
        try {
            return RleWriter.write(pattern);
        } catch (LifeException tooLarge) {
            throw new LifeException(tooLarge.getMessage() + ". A file whose name ends in .mc can hold more than RLE");
        }
    }
}
