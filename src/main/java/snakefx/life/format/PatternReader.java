package snakefx.life.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import snakefx.life.Cells;
import snakefx.life.LifeException;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.life.RunConsumer;
import snakefx.life.World;
import snakefx.life.format.PatternParser.Offset;

/** Reads a pattern, and detects its format from the content. Bad input causes a {@link LifeException}. */
public final class PatternReader {
    private static final int MAX_BYTES = 96 << 20;

    /** This is the UTF-8 byte order mark as it looks when decoded as Latin-1. */
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    private PatternReader() {}

    /** Reads a pattern file. If a rule is given, it overrides the file's rule and world. */
    public static Pattern.Clipped read(Path file, Optional<Rule> rule) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe or a device has no size in advance, so the number of bytes read is checked too.
            byte[] bytes = Files.size(file) > MAX_BYTES ? null : in.readNBytes(MAX_BYTES + 1);
            if (bytes == null || bytes.length > MAX_BYTES) {
                throw new LifeException("a pattern file may be at most 96 MB");
            }
            // The syntax is ASCII, but comments may be in any encoding, and Latin-1 accepts every byte.
            String text = new String(bytes, StandardCharsets.ISO_8859_1);
            return parse(text.startsWith(BYTE_ORDER_MARK) ? text.substring(BYTE_ORDER_MARK.length()) : text, rule);
        }
    }

    public static Pattern parse(String text) {
        return parse(text, Optional.empty()).pattern();
    }

    public static Pattern.Clipped parse(String text, Optional<Rule> ruleOverride) {
        PatternParser parser = detectFormat(text);
        Rule rule = ruleOverride.orElseGet(() -> parser.rule().map(Rule::parse).orElse(Rule.CONWAY));
        Offset offset = parser.offset().orElseGet(() -> centringOffset(parser));
        var cells = new Cells.Builder(rule.world());
        parser.read((x, y, length) -> {
            long left = x + offset.x();
            long row = y + offset.y();
            if (left < -World.MAX_COORDINATE
                    || left + length > World.MAX_COORDINATE
                    || Math.abs(row) > World.MAX_COORDINATE) {
                throw new LifeException("the pattern is too large: a cell lies over 10,000,000,000 from the middle");
            }
            cells.add(left, row, length);
        });
        return new Pattern.Clipped(new Pattern(rule, parser.generation(), cells.build()), cells.dropped());
    }

    private static PatternParser detectFormat(String text) {
        if (text.startsWith("\u001F\u008B") || text.startsWith("PK\3\4")) {
            throw new LifeException("the file is compressed; unpack it first");
        }
        var line = new LineCursor(text);
        boolean hasRows = false;
        while (line.advance()) {
            if (line.startsWith("[M2]") || line.startsWith("#MCell")) {
                throw new LifeException((line.charAt(0) == '[' ? "macrocell" : "MCell") + " files are not supported");
            }
            if (line.startsWith("#Life 1.06")) {
                return new Life106Parser(text);
            }
            if (line.startsWith("#Life 1.05") || line.startsWith("!")) {
                return new PlaintextParser(text);
            }
            if (!line.startsWith("#") && !PlaintextParser.isRow(line)) {
                return new RleParser(text);
            }
            hasRows |= line.length() > 0 && !line.startsWith("#");
        }
        if (!hasRows) {
            throw new LifeException("there is no pattern in it");
        }
        return new PlaintextParser(text);
    }

    private static Offset centringOffset(PatternParser parser) {
        var extent = new Extent();
        parser.read(extent);
        return new Offset(
                extent.centringOffset(extent.left, extent.right), extent.centringOffset(extent.top, extent.bottom));
    }

    private static final class Extent implements RunConsumer {
        private long left = Long.MAX_VALUE;
        private long top = Long.MAX_VALUE;
        private long right = Long.MIN_VALUE;
        private long bottom = Long.MIN_VALUE;

        @Override
        public void add(long x, long y, long length) {
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x + length - 1);
            bottom = Math.max(bottom, y);
        }

        long centringOffset(long first, long last) {
            return first > last ? 0 : -first - (last - first + 1) / 2;
        }
    }
}
