package snakefx.life.format;

import snakefx.common.RefusalException;
import snakefx.life.NodeConsumer;
import snakefx.life.Pattern;
import snakefx.life.QuadtreeBuilder;

/** Writes a pattern in Golly's macrocell format, which holds any pattern at any distance. */
public final class MacrocellWriter implements NodeConsumer {
    private final StringBuilder text = new StringBuilder("[M2] (snakefx)\n");
    private int count;

    private MacrocellWriter() {}

    /** Returns the file's text, or throws a {@link RefusalException} if it would be too large to read again. */
    public static String write(Pattern pattern) {
        var writer = new MacrocellWriter();
        writer.text.append("#R " + pattern.rule() + "\n#G " + pattern.generation() + "\n");
        pattern.cells().packed().forEachNode(writer);
        return writer.text.toString();
    }

    @Override
    public int addLeaf(long cells) {
        for (long rows = cells; rows != 0; rows >>>= Byte.SIZE) {
            for (long row = rows & 0xFF; row != 0; row >>>= 1) {
                text.append((row & 1) == 0 ? '.' : '*');
            }
            text.append('$');
        }
        return endLine();
    }

    @Override
    public int addNode(int level, int[] quarters) {
        text.append(level);
        for (int quarter : quarters) {
            text.append(' ').append(quarter);
        }
        return endLine();
    }

    private int endLine() {
        text.append('\n');
        if (++count > QuadtreeBuilder.MOST_NODES || text.length() > PatternReader.MAX_BYTES) {
            throw new RefusalException("life.file");
        }
        return count;
    }
}
