package snakefx.life.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snakefx.life.Runs;
import snakefx.life.World;

/** Run length encoding: {@code x = 3, y = 3, rule = B3/S23}, and then {@code b2o$2o$bo!}. */
final class RleSource implements Source {
    private static final Pattern HEADER = Pattern.compile(
            "x\\s*+=\\s*+(-?\\d++)[\\s,]*+y\\s*+=\\s*+(-?\\d++)[\\s,]*+(?:rule\\s*+=\\s*+(.*))?",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern POSITION =
            Pattern.compile("Pos\\s*+=\\s*+(-?\\d++)\\s*+,\\s*+(-?\\d++)", Pattern.CASE_INSENSITIVE);
    private static final Pattern GENERATION = Pattern.compile("Gen\\s*+=\\s*+(\\d++)", Pattern.CASE_INSENSITIVE);

    private final String text;
    private Optional<String> rule = Optional.empty();
    private Optional<Shift> position = Optional.empty();
    private Optional<Shift> centring = Optional.empty();
    private long generation;

    RleSource(String text) {
        this.text = text;
        var line = new Lines(text);
        boolean ended = false;
        while (!ended && line.advance()) {
            if (line.startsWith("#")) {
                readComment(line);
            } else if (isHeader(line)) {
                readHeader(line);
            } else {
                ended = line.from(0).indexOf('!') >= 0;
            }
        }
    }

    /** An {@code x} is also a live cell, so only the sign after it tells. */
    static boolean isHeader(Lines line) {
        return line.startsWith("x") && line.from(1).startsWith("=");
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
    public Optional<Shift> shift() {
        return position.isPresent() ? position : centring;
    }

    @Override
    public void read(Runs runs) {
        var line = new Lines(text);
        var decoder = new Decoder(runs);
        boolean ended = false;
        while (!ended && line.advance()) {
            if (!line.startsWith("#") && !isHeader(line)) {
                ended = decoder.read(line);
            }
        }
        if (decoder.capitalB && !decoder.capitalO) {
            throw line.refusal("cells marked B have a third state, and only two are supported");
        }
    }

    private void readHeader(Lines line) {
        Matcher header = HEADER.matcher(line.from(0));
        if (!header.matches()) {
            throw line.refusal("the header should read like 'x = 3, y = 3, rule = B3/S23'");
        }
        long width = line.number(header.group(1));
        long height = line.number(header.group(2));
        if (width > 0 && height > 0) {
            centring = Optional.of(new Shift(-(width / 2), -(height / 2)));
        }
        if (header.group(3) != null && !header.group(3).isEmpty()) {
            rule = Optional.of(header.group(3));
        }
    }

    private void readComment(Lines line) {
        if (line.startsWith("#CXRLE")) {
            Matcher place = POSITION.matcher(line.from(0));
            if (place.find()) {
                position = Optional.of(new Shift(line.number(place.group(1)), line.number(place.group(2))));
            }
            Matcher count = GENERATION.matcher(line.from(0));
            if (count.find()) {
                generation = line.number(count.group(1));
            }
        } else if (line.startsWith("#r ") && (line.at(1) == 'r' || line.from(2).matches("\\w*/\\w*"))) {
            // With a capital it is more often an old program's note of a position.
            rule = Optional.of(line.from(2));
        }
    }

    /** Its state lasts from line to line, since a count may be parted from its cell. */
    private static final class Decoder {
        private final Runs runs;
        private long x;
        private long y;
        private long count;
        // A file typed in capitals has B and O. B alone is the second live state of a many-state rule.
        private boolean capitalB;
        private boolean capitalO;

        Decoder(Runs runs) {
            this.runs = runs;
        }

        /** Tells whether the pattern ended in this line. */
        boolean read(Lines line) {
            for (int i = 0; i < line.length(); i++) {
                char mark = line.at(i);
                if (mark >= '0' && mark <= '9') {
                    count = count * 10 + mark - '0';
                    if (count > 2 * World.REACH) {
                        throw line.refusal("the pattern is too large: a count is over 20,000,000,000");
                    }
                } else if (mark == '!') {
                    return true;
                } else if (!Lines.blank(mark)) {
                    apply(mark, Math.max(1, count), line);
                    count = 0;
                }
            }
            return false;
        }

        private void apply(char mark, long times, Lines line) {
            switch (mark) {
                case 'b', '.', 'B' -> {
                    capitalB |= mark == 'B';
                    x += times;
                }
                case 'o', 'A', 'x', 'y', 'O' -> {
                    capitalO |= mark == 'O';
                    runs.add(x, y, times);
                    x += times;
                }
                case '$' -> {
                    x = 0;
                    y += times;
                }
                default -> throw line.unexpected(mark, "a cell of a two-state pattern in RLE");
            }
        }
    }
}
