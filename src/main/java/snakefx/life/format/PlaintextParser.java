package snakefx.life.format;

import java.util.Optional;
import java.util.regex.Pattern;
import snakefx.common.RefusalException;
import snakefx.life.RunConsumer;
import snakefx.life.World;

/**
 * Parses the two formats that draw cells as rows of characters: plaintext, and Life 1.05, which also gives each block
 * of rows a position.
 */
final class PlaintextParser implements PatternParser {
    private static final String ALIVE = "Oo*Xx0#";

    /** Files from David Bell's program move a cursor before the first row, with a line such as {@code 5k10h@!}. */
    private static final Pattern CURSOR_MOVE = Pattern.compile("[\\dhjkl]*+@!?");

    /** A row such as {@code #.#} cannot be a comment, as {@code ###} and {@code #O} can. */
    private static final Pattern HASH_ROW = Pattern.compile("(?!#O$)#++\\S++");

    private static final Pattern BEGINS_AS_ROW = Pattern.compile("#[" + ALIVE + "]*[.#].*");

    private final String text;
    private Optional<String> rule = Optional.empty();
    private boolean hasPositions;
    private boolean isLife105;

    /** In a file with no dot for a dead cell, the spaces before a row are dead cells too. */
    private boolean hasDots;

    /** In a file that draws live cells as {@code #}, a line that begins with one can be a row. */
    private boolean drawsHashes;

    PlaintextParser(String text) {
        this.text = text;
        boolean hasPlainRows = false;
        var line = new LineCursor(text);
        while (line.advance()) {
            hasPositions |= startsBlock(line);
            isLife105 |= hasPositions || line.namesFormat("1.05");
            rule = line.rule().or(this::rule);
            if (line.length() > 0 && isRow(line)) {
                boolean isPlain = !line.startsWith("#");
                hasPlainRows |= isPlain;
                drawsHashes |= isPlain ? line.contains('#') : line.matches(HASH_ROW);
                hasDots |= (isPlain || line.matches(HASH_ROW)) && line.contains('.');
            }
        }
        drawsHashes |= !hasPlainRows && !isLife105;
    }

    static boolean isRow(LineCursor line) {
        for (int i = 0; i < line.length(); i++) {
            char symbol = line.charAt(i);
            if (!isDead(symbol) && !isAlive(symbol) && !isDigit(symbol)) {
                return false;
            }
        }
        return true;
    }

    static boolean movesCursor(LineCursor line) {
        return line.contains('@') && line.matches(CURSOR_MOVE);
    }

    @Override
    public Optional<String> rule() {
        return rule;
    }

    @Override
    public Optional<Offset> offset(World world) {
        return hasPositions ? Optional.of(Offset.NONE) : Optional.empty();
    }

    @Override
    public void read(RunConsumer consumer) {
        var line = new LineCursor(text);
        long left = 0;
        long y = 0;
        boolean hasBegun = false;
        while (line.advance()) {
            if (startsBlock(line)) {
                Offset corner = line.length() == 2 ? Offset.NONE : Life106Parser.parseCoordinates(line, 2);
                left = corner.x();
                y = corner.y();
            } else if (!isSkipped(line) && (hasBegun || !movesCursor(line))) {
                readRow(line, hasDots ? left : left + line.indent(), y++, consumer);
                hasBegun |= line.length() > 0;
            }
        }
    }

    /**
     * A count such as the 10 of {@code OO10.OO} repeats the cell after it. A 0 that follows no digit is a live cell.
     */
    private static void readRow(LineCursor line, long left, long y, RunConsumer consumer) {
        long x = left;
        long count = 0;
        for (int i = 0; i < line.length(); i++) {
            char symbol = line.charAt(i);
            if (isDigit(symbol) && (count > 0 || symbol != '0')) {
                count = line.withDigit(count, symbol);
            } else if (count == 1 || (count > 0 && symbol == ' ')) {
                throw strayCount(line);
            } else if (isAlive(symbol) || isDead(symbol)) {
                long length = Math.max(1, count);
                if (isAlive(symbol)) {
                    consumer.add(x, y, length);
                }
                x += length;
                count = 0;
            } else {
                throw line.unexpectedSymbol(symbol, "life.plain-cell");
            }
        }
        if (count > 0) {
            throw strayCount(line);
        }
    }

    private static RefusalException strayCount(LineCursor line) {
        return line.error("life.row-count");
    }

    private boolean isSkipped(LineCursor line) {
        return line.startsWith("!")
                || (line.startsWith("#") && !(drawsHashes && (isRow(line) || line.matches(BEGINS_AS_ROW))))
                || (isLife105 && line.length() == 0);
    }

    private static boolean startsBlock(LineCursor line) {
        return line.startsWith("#P") && (line.length() == 2 || !Character.isLetter(line.charAt(2)));
    }

    private static boolean isAlive(char symbol) {
        return ALIVE.indexOf(symbol) >= 0;
    }

    private static boolean isDead(char symbol) {
        return symbol == '.' || symbol == ' ';
    }

    private static boolean isDigit(char symbol) {
        return symbol >= '0' && symbol <= '9';
    }
}
