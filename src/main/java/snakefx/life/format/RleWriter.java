package snakefx.life.format;

import snakefx.common.RefusalException;
import snakefx.life.Bounds;
import snakefx.life.Cells;
import snakefx.life.Pattern;

/** Writes a pattern as RLE. Its position and generation go in a {@code #CXRLE} comment, which Golly also reads. */
public final class RleWriter {
    private static final int LINE_LENGTH = 70;

    private final StringBuilder text = new StringBuilder();
    private final long left;
    private int lineStart;
    private long x;
    private long y;
    private long pendingLive;

    private RleWriter(Pattern pattern, Bounds extent) {
        left = extent.left();
        x = left;
        y = extent.top();
        text.append("#CXRLE Pos=" + x + "," + y + " Gen=" + pattern.generation() + "\n");
        text.append("x = " + extent.width() + ", y = " + extent.height() + ", rule = " + pattern.rule() + "\n");
        lineStart = text.length();
    }

    /** Returns the text, or throws a {@link RefusalException} if it could not be read again. */
    public static String write(Pattern pattern) {
        pattern.cells().requireWithinLimits();
        Cells cells = pattern.cells().unpacked();
        var writer = new RleWriter(pattern, cells.boundingBox().orElse(new Bounds(0, 0, -1, -1)));
        cells.forEachRun(writer::add);
        writer.writeToken(writer.pendingLive, 'o');
        writer.writeToken(1, '!');
        return writer.text.append('\n').toString();
    }

    /** Holds live cells back until the next gap, so that the parts of a split run are joined. */
    private void add(long runX, long runY, long length) {
        if (runY != y || runX != x) {
            writeToken(pendingLive, 'o');
            pendingLive = 0;
            writeToken(runY - y, '$');
            writeToken(runX - (runY == y ? x : left), 'b');
        }
        pendingLive += length;
        x = runX + length;
        y = runY;
    }

    private void writeToken(long count, char symbol) {
        if (count == 0) {
            return;
        }
        int start = text.length();
        if (count > 1) {
            text.append(count);
        }
        text.append(symbol);
        if (text.length() - lineStart > LINE_LENGTH) {
            text.insert(start, '\n');
            lineStart = start + 1;
        }
        if (text.length() >= PatternReader.MAX_BYTES) {
            throw new RefusalException("life.rle");
        }
    }
}
