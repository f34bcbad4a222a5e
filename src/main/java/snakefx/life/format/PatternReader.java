package snakefx.life.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import snakefx.common.RefusalException;
import snakefx.life.Cells;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.life.RunConsumer;
import snakefx.life.World;
import snakefx.life.format.PatternParser.Offset;

/** Reads a pattern, and detects its format from the content. Bad input causes a {@link RefusalException}. */
public final class PatternReader {
    static final int MAX_BYTES = 96 << 20;

    /** This is the UTF-8 byte order mark as it looks when decoded as Latin-1. */
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    private static final String GZIP_MARK = "\u001F\u008B";

    private PatternReader() {}

    /** Reads a pattern file. If a rule is given, it overrides the file's rule and world. */
    public static Pattern.Clipped read(Path file, Optional<Rule> rule) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, rule);
        }
    }

    /** Reads a pattern file's bytes, which may be packed with gzip. */
    public static Pattern.Clipped read(InputStream in, Optional<Rule> rule) throws IOException {
        String text = readText(in);
        if (text.startsWith(GZIP_MARK)) {
            try (var unpacked =
                    new GZIPInputStream(new ByteArrayInputStream(text.getBytes(StandardCharsets.ISO_8859_1)))) {
                text = readText(unpacked);
            } catch (IOException e) {
                throw new RefusalException("life.gzip");
            }
        }
        return parse(text.startsWith(BYTE_ORDER_MARK) ? text.substring(BYTE_ORDER_MARK.length()) : text, rule);
    }

    public static Pattern parse(String text) {
        return parse(text, Optional.empty()).pattern();
    }

    public static Pattern.Clipped parse(String text, Optional<Rule> ruleOverride) {
        // Web pages give no-break spaces, which come here as UTF-8's two bytes or as one character.
        String plain = text.replace("\u00C2\u00A0", " ").replace('\u00A0', ' ');
        return detectFormat(plain)
                .map(parser -> parse(parser, ruleOverride))
                .orElseGet(() -> MacrocellParser.parse(plain, ruleOverride));
    }

    private static String readText(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new RefusalException("life.bytes");
        }
        // The syntax is ASCII, but comments may be in any encoding, and Latin-1 accepts every byte.
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static Pattern.Clipped parse(PatternParser parser, Optional<Rule> ruleOverride) {
        Rule rule = ruleOverride.orElseGet(() -> parser.rule().map(Rule::parse).orElse(Rule.CONWAY));
        // A world that replaces the file's own keeps the pattern in its middle.
        Offset offset = parser.offset(ruleOverride.isPresent() ? World.PLANE : rule.world())
                .orElseGet(() -> centringOffset(parser));
        var cells = new Cells.Builder(rule.world());
        parser.read(new Placer(offset, cells));
        return new Pattern.Clipped(
                new Pattern(rule, parser.generation(), cells.build()), BigInteger.valueOf(cells.dropped()));
    }

    /** Returns the parser for a format that lists cells. The result is empty for a macrocell file. */
    private static Optional<PatternParser> detectFormat(String text) {
        refuseOtherFiles(text);
        var line = new LineCursor(text);
        boolean hasRows = false;
        while (line.advance()) {
            if (line.startsWith("[M2]")) {
                return Optional.empty();
            }
            if (line.startsWith("#MCell")) {
                throw new RefusalException("life.mcell");
            }
            if (line.namesFormat("1.06")) {
                return Optional.of(new Life106Parser(text));
            }
            if (line.namesFormat("1.05") || line.startsWith("!") || PlaintextParser.movesCursor(line)) {
                return Optional.of(new PlaintextParser(text));
            }
            if (!line.startsWith("#") && RleParser.isRle(line)) {
                return Optional.of(new RleParser(text));
            }
            hasRows |= line.length() > 0 && (!line.startsWith("#") || PlaintextParser.isRow(line));
        }
        if (!hasRows) {
            throw new RefusalException("life.none");
        }
        return Optional.of(new PlaintextParser(text));
    }

    private static void refuseOtherFiles(String text) {
        if (text.startsWith("PK\3\4") || text.startsWith(GZIP_MARK)) {
            throw new RefusalException("life.archive");
        }
        if (text.startsWith("\u00FF\u00FE")
                || text.startsWith("\u00FE\u00FF")
                || text.startsWith("\0")
                || text.startsWith("\0", 1)) {
            throw new RefusalException("life.encoding");
        }
    }

    private static Offset centringOffset(PatternParser parser) {
        var extent = new Extent();
        parser.read(extent);
        return new Offset(
                extent.centringOffset(extent.left, extent.right), extent.centringOffset(extent.top, extent.bottom));
    }

    /** Moves a file's cells to their place in the world. */
    private record Placer(Offset offset, Cells.Builder cells) implements RunConsumer {
        @Override
        public void add(long x, long y, long length) {
            check(x + offset.x(), x + offset.x() + length, y + offset.y());
            cells.add(x + offset.x(), y + offset.y(), length);
        }

        @Override
        public void addRow(long x, long y, long bits) {
            long left = x + offset.x();
            check(
                    left + Long.numberOfTrailingZeros(bits),
                    left + Long.SIZE - Long.numberOfLeadingZeros(bits),
                    y + offset.y());
            cells.addRow(left, y + offset.y(), bits);
        }

        private static void check(long left, long end, long row) {
            if (left < -World.MAX_COORDINATE || end > World.MAX_COORDINATE || Math.abs(row) > World.MAX_COORDINATE) {
                throw World.tooFar();
            }
        }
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
