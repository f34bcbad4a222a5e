package snakefx.life.format;

import snakefx.life.Bounds;
import snakefx.life.Pattern;

/** Writes a pattern as RLE, with its position and generation in the comment that Golly reads too. */
public final class RleWriter {
    private static final int LINE_LENGTH = 70;

    private final StringBuilder text = new StringBuilder();
    private final long left;
    private int lineStart;
    private long x;
    private long y;
    private long unwritten;

    private RleWriter(Pattern pattern, Bounds extent) {
        left = extent.left();
        x = left;
        y = extent.top();
        text.append("#CXRLE Pos=" + x + "," + y + " Gen=" + pattern.generation() + "\n");
        text.append("x = " + extent.width() + ", y = " + extent.height() + ", rule = " + pattern.rule() + "\n");
        lineStart = text.length();
    }

    public static String write(Pattern pattern) {
        var writer = new RleWriter(pattern, pattern.cells().extent().orElse(new Bounds(0, 0, -1, -1)));
        pattern.cells().forEachRun(writer::add);
        writer.token(writer.unwritten, 'o');
        writer.token(1, '!');
        return writer.text.append('\n').toString();
    }

    /** Live cells wait until a gap comes, so that the parts of a run are joined. */
    private void add(long runX, long runY, long length) {
        if (runY != y || runX != x) {
            token(unwritten, 'o');
            unwritten = 0;
            token(runY - y, '$');
            token(runX - (runY == y ? x : left), 'b');
        }
        unwritten += length;
        x = runX + length;
        y = runY;
    }

    private void token(long count, char mark) {
        if (count == 0) {
            return;
        }
        int start = text.length();
        if (count > 1) {
            text.append(count);
        }
        text.append(mark);
        if (text.length() - lineStart > LINE_LENGTH) {
            text.insert(start, '\n');
            lineStart = start + 1;
        }
    }
}
