package snakefx.life.format;

import java.util.Optional;
import snakefx.life.Runs;

/** The two formats that draw their cells in rows of dots: plaintext, and Life 1.05, which places blocks of them. */
final class PictureSource implements Source {
    private final String text;
    private Optional<String> rule = Optional.empty();
    private boolean placed;

    PictureSource(String text) {
        this.text = text;
        var line = new Lines(text);
        while (line.advance()) {
            placed |= startsBlock(line);
            if (line.startsWith("#R ")) {
                rule = Optional.of(line.from(2));
            }
        }
    }

    static boolean isRow(Lines line) {
        for (int i = 0; i < line.length(); i++) {
            if (line.at(i) != '.' && !isAlive(line.at(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Optional<String> rule() {
        return rule;
    }

    @Override
    public Optional<Shift> shift() {
        return placed ? Optional.of(Shift.NONE) : Optional.empty();
    }

    @Override
    public void read(Runs runs) {
        var line = new Lines(text);
        long left = 0;
        long y = 0;
        while (line.advance()) {
            if (startsBlock(line)) {
                Shift corner = line.length() == 2 ? Shift.NONE : CoordinateSource.pair(line, 2);
                left = corner.x();
                y = corner.y();
            } else if (!line.startsWith("#") && !line.startsWith("!")) {
                readRow(line, left, y++, runs);
            }
        }
    }

    private static void readRow(Lines line, long left, long y, Runs runs) {
        for (int i = 0; i < line.length(); i++) {
            if (isAlive(line.at(i))) {
                runs.add(left + i, y, 1);
            } else if (line.at(i) != '.') {
                throw line.unexpected(line.at(i), "a cell: O and * are alive, and a dot is dead");
            }
        }
    }

    private static boolean startsBlock(Lines line) {
        return line.startsWith("#P") && (line.length() == 2 || !Character.isLetter(line.at(2)));
    }

    private static boolean isAlive(char mark) {
        return mark == 'O' || mark == 'o' || mark == '*';
    }
}
