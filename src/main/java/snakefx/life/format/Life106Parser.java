package snakefx.life.format;

import java.util.Optional;
import snakefx.life.RunConsumer;
import snakefx.life.World;

/** Parses Life 1.06, which has one {@code x y} line for each live cell. */
record Life106Parser(String text) implements PatternParser {
    /** Parses two numbers from the rest of the line, starting at {@code index}. */
    static Offset parseCoordinates(LineCursor line, int index) {
        String rest = line.textFrom(index).replace('\t', ' ');
        int gap = rest.indexOf(' ');
        if (gap < 0) {
            throw line.error("life.x-and-y");
        }
        return new Offset(
                line.parseNumber(rest.substring(0, gap)),
                line.parseNumber(rest.substring(gap).strip()));
    }

    @Override
    public Optional<String> rule() {
        Optional<String> rule = Optional.empty();
        var line = new LineCursor(text);
        while (line.advance()) {
            if (line.rule().isPresent()) {
                rule = line.rule();
            }
        }
        return rule;
    }

    @Override
    public Optional<Offset> offset(World world) {
        return Optional.of(Offset.NONE);
    }

    @Override
    public void read(RunConsumer consumer) {
        var line = new LineCursor(text);
        while (line.advance()) {
            if (line.length() > 0 && !line.startsWith("#")) {
                Offset cell = parseCoordinates(line, 0);
                consumer.add(cell.x(), cell.y(), 1);
            }
        }
    }
}
