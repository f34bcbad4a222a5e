package snakefx.life.format;

import java.util.Optional;
import snakefx.life.Runs;

/** Life 1.06: a line with {@code x y} for each cell. */
record CoordinateSource(String text) implements Source {
    /** Reads two numbers from the rest of a line. */
    static Shift pair(Lines line, int index) {
        String rest = line.from(index).replace('\t', ' ');
        int gap = rest.indexOf(' ');
        if (gap < 0) {
            throw line.refusal("two numbers are needed, x and y");
        }
        return new Shift(
                line.number(rest.substring(0, gap)),
                line.number(rest.substring(gap).strip()));
    }

    @Override
    public Optional<Shift> shift() {
        return Optional.of(Shift.NONE);
    }

    @Override
    public void read(Runs runs) {
        var line = new Lines(text);
        while (line.advance()) {
            if (line.length() > 0 && !line.startsWith("#")) {
                Shift cell = pair(line, 0);
                runs.add(cell.x(), cell.y(), 1);
            }
        }
    }
}
