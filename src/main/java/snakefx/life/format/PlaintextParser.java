package snakefx.life.format;

import java.util.Optional;
import snakefx.life.RunConsumer;

/**
 * Parses the two formats that draw cells as rows of characters: plaintext, and Life 1.05, which also gives each block
 * of rows a position.
 */
final class PlaintextParser implements PatternParser {
    private final String text;
    private Optional<String> rule = Optional.empty();
    private boolean hasPositions;

    /** In a file with no dot for a dead cell, the spaces before a row are dead cells too. */
    private boolean hasDots;

    PlaintextParser(String text) {
        this.text = text;
        var line = new LineCursor(text);
        while (line.advance()) {
            hasPositions |= startsBlock(line);
            hasDots = hasDots || (!isComment(line) && line.contains('.'));
            if (line.startsWith("#R ")) {
                rule = Optional.of(line.textFrom(2));
            }
        }
    }

    static boolean isRow(LineCursor line) {
        for (int i = 0; i < line.length(); i++) {
            if (!isDead(line.charAt(i)) && !isAlive(line.charAt(i))) {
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
    public Optional<Offset> offset() {
        return hasPositions ? Optional.of(Offset.NONE) : Optional.empty();
    }

    @Override
    public void read(RunConsumer consumer) {
        var line = new LineCursor(text);
        long left = 0;
        long y = 0;
        while (line.advance()) {
            if (startsBlock(line)) {
                Offset corner = line.length() == 2 ? Offset.NONE : Life106Parser.parseCoordinates(line, 2);
                left = corner.x();
                y = corner.y();
            } else if (!isComment(line)) {
                readRow(line, hasDots ? left : left + line.indent(), y++, consumer);
            }
        }
    }

    private static void readRow(LineCursor line, long left, long y, RunConsumer consumer) {
        for (int i = 0; i < line.length(); i++) {
            if (isAlive(line.charAt(i))) {
                consumer.add(left + i, y, 1);
            } else if (!isDead(line.charAt(i))) {
                throw line.unexpectedSymbol(line.charAt(i), "a cell: O and * are alive, and a dot is dead");
            }
        }
    }

    private static boolean startsBlock(LineCursor line) {
        return line.startsWith("#P") && (line.length() == 2 || !Character.isLetter(line.charAt(2)));
    }

    private static boolean isAlive(char symbol) {
        return symbol == 'O' || symbol == 'o' || symbol == '*';
    }

    private static boolean isDead(char symbol) {
        return symbol == '.' || symbol == ' ';
    }

    private static boolean isComment(LineCursor line) {
        return line.startsWith("#") || line.startsWith("!");
    }
}
