package snakefx.life.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snakefx.life.Rule;
import snakefx.life.RunConsumer;
import snakefx.life.World;
import snakefx.life.format.PatternParser.Offset;

/** Parses run-length encoding, such as {@code x = 3, y = 3, rule = B3/S23} followed by {@code b2o$2o$bo!}. */
final class RleParser implements PatternParser {
    private static final Pattern HEADER = Pattern.compile(
            "x\\s*+=\\s*+(-?\\d++)[\\s,]*+y\\s*+=\\s*+(-?\\d++)[\\s,]*+(\\w++\\s*+=[^$!]*+)?",
            Pattern.CASE_INSENSITIVE);

    /** A rule may hold commas, so it ends only where the next field begins. */
    private static final Pattern RULE = Pattern.compile(
            "\\brule\\s*+=\\s*+(.*?)(?:[\\s,]++\\w++\\s*+=|[\\s,]*+$)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final int LONGEST_HEADER = 2000;
    private static final Pattern POSITION =
            Pattern.compile("Pos\\s*+=\\s*+(-?\\d++)\\s*+,\\s*+(-?\\d++)", Pattern.CASE_INSENSITIVE);
    private static final Pattern GENERATION = Pattern.compile("Gen\\s*+=\\s*+(\\d++)", Pattern.CASE_INSENSITIVE);

    private final String text;
    private Optional<String> rule = Optional.empty();
    private Optional<Offset> position = Optional.empty();
    private long width;
    private long height;
    private long generation;

    RleParser(String text) {
        this.text = text;
        var line = new LineCursor(text);
        boolean ended = false;
        while (!ended && line.advance()) {
            if (line.startsWith("#")) {
                readComment(line);
            } else if (isHeader(line)) {
                readHeader(line);
            } else {
                ended = line.contains('!');
            }
        }
    }

    /** Returns whether a line holds something that only RLE has. Without that, each line of a file is a row. */
    static boolean isRle(LineCursor line) {
        return isHeader(line) || line.contains('$') || line.contains('!') || line.contains('b');
    }

    /** An {@code x} can also be a live cell, so only the equals sign after it identifies a header. */
    private static boolean isHeader(LineCursor line) {
        return line.startsWith("x") && line.textFrom(1).startsWith("=");
    }

    @Override
    public Optional<String> rule() {
        return rule;
    }

    @Override
    public long generation() {
        return generation;
    }

    @Override
    public Optional<Offset> offset(World world) {
        if (position.isPresent() || width <= 0 || height <= 0) {
            return position;
        }
        // As in Golly, a pattern whose header is too large for its world starts at the world's corner.
        boolean fits =
                (world.width() == 0 || width <= world.width()) && (world.height() == 0 || height <= world.height());
        return Optional.of(fits ? centre(width, height) : centre(world.width(), world.height()));
    }

    @Override
    public void read(RunConsumer consumer) {
        var line = new LineCursor(text);
        var decoder = new Decoder(consumer, rule.filter(Rule::isHistory).isPresent());
        boolean ended = false;
        while (!ended && line.advance()) {
            if (!line.startsWith("#") && !isHeader(line)) {
                ended = decoder.read(line);
            }
        }
        if (!ended && decoder.count > 0) {
            throw line.error("life.cut-count");
        }
        if (!ended && decoder.y + 1 < height) {
            throw line.error("life.cut-rows", decoder.y + 1, height);
        }
        if (decoder.sawCapitalB && !decoder.sawCapitalO) {
            throw line.error("life.third-state");
        }
    }

    private static Offset centre(long columns, long rows) {
        return new Offset(-(columns / 2), -(rows / 2));
    }

    private void readHeader(LineCursor line) {
        Matcher header = HEADER.matcher(line.textFrom(0));
        if (line.length() > LONGEST_HEADER || !header.matches()) {
            throw line.error("life.header");
        }
        width = line.parseNumber(header.group(1));
        height = line.parseNumber(header.group(2));
        Matcher field = RULE.matcher(line.textFrom(0));
        if (field.find() && !field.group(1).isEmpty()) {
            rule = Optional.of(field.group(1));
        }
    }

    private void readComment(LineCursor line) {
        if (line.startsWith("#CXRLE")) {
            Matcher positionMatch = POSITION.matcher(line.textFrom(0));
            if (positionMatch.find()) {
                position = Optional.of(
                        new Offset(line.parseNumber(positionMatch.group(1)), line.parseNumber(positionMatch.group(2))));
            }
            Matcher generationMatch = GENERATION.matcher(line.textFrom(0));
            if (generationMatch.find()) {
                generation = line.parseGeneration(generationMatch.group(1));
            }
        } else if (line.rule().isPresent()
                && (line.charAt(1) == 'r' || line.textFrom(2).matches("\\w*/\\w*(:.*)?"))) {
            // A capital #R is more often a position written by an old program, so it must look like a rule.
            rule = line.rule();
        }
    }

    /** A decoder keeps its state between lines, because a line break may separate a count from its cell. */
    private static final class Decoder {
        private static final boolean[] PLAIN = new boolean[128];

        static {
            "0123456789bo".chars().forEach(symbol -> PLAIN[symbol] = true);
        }

        private final RunConsumer consumer;
        private final boolean isHistory;
        private long x;
        private long y;
        private long count;
        // A file in capitals has both B and O. B without O is the second live state of a many-state rule.
        private boolean sawCapitalB;
        private boolean sawCapitalO;

        Decoder(RunConsumer consumer, boolean isHistory) {
            this.isHistory = isHistory;
            this.consumer = consumer;
        }

        /** Decodes one line, and returns whether the pattern ended in it. */
        boolean read(LineCursor line) {
            for (int i = readShortRuns(line, 0); i < line.length(); i = readShortRuns(line, i + 1)) {
                char symbol = line.charAt(i);
                if (symbol >= '0' && symbol <= '9') {
                    count = line.withDigit(count, symbol);
                } else if (symbol == '!') {
                    return true;
                } else if (namesHighState(line, i)) {
                    throw line.error("life.states");
                } else if (!LineCursor.isBlank(symbol)) {
                    apply(isHistory ? withoutHistory(symbol, line) : symbol, Math.max(1, count), line);
                    count = 0;
                }
            }
            return false;
        }

        /**
         * Decodes the counts, b's and o's that fit into one word, and returns the index after them. A large soup is
         * little else. Its symbols follow at random, so arithmetic tells them apart much faster than branches do.
         */
        private int readShortRuns(LineCursor line, int from) {
            long bits = 0;
            long used = 0;
            int i = from;
            for (; i < line.length() && used + count < Long.SIZE - 1 && isPlain(line.charAt(i)); i++) {
                char symbol = line.charAt(i);
                long isLetter = symbol >> 6;
                long isAlive = symbol & isLetter;
                long times = (count + ((count - 1) >>> 63)) & -isLetter;
                bits |= ((isAlive << times) - isAlive) << used;
                used += times;
                count = (count * 10 + symbol - '0') & (isLetter - 1);
            }
            if (bits != 0) {
                consumer.addRow(x, y, bits);
            }
            x += used;
            return i;
        }

        private static boolean isPlain(char symbol) {
            return symbol < PLAIN.length && PLAIN[symbol];
        }

        /** A letter from p to y is a live cell, unless a capital after it makes the two a state above 24. */
        private static boolean namesHighState(LineCursor line, int index) {
            char next = index + 1 < line.length() ? line.charAt(index + 1) : ' ';
            return line.charAt(index) >= 'p' && line.charAt(index) <= 'y' && next >= 'A' && next <= 'X';
        }

        /** LifeHistory marks cells with further states. The odd ones are alive. */
        private static char withoutHistory(char symbol, LineCursor line) {
            return switch (symbol) {
                case 'C', 'E' -> 'o';
                case 'B', 'D' -> 'b';
                case 'F' -> throw line.error("life.history");
                default -> symbol;
            };
        }

        private void apply(char symbol, long times, LineCursor line) {
            switch (symbol) {
                case 'b', '.', 'B' -> {
                    sawCapitalB |= symbol == 'B';
                    x += times;
                }
                case 'o', 'O', 'A', 'p', 'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y' -> {
                    sawCapitalO |= symbol == 'O';
                    consumer.add(x, y, times);
                    x += times;
                }
                case '$' -> {
                    x = 0;
                    y += times;
                }
                default -> throw line.unexpectedSymbol(symbol, "life.rle-cell");
            }
        }
    }
}
