package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import snakefx.content.LibraryPattern;
import snakefx.life.Cells;
import snakefx.life.LiveCells;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Quadtree;
import snakefx.life.World;
import snakefx.life.format.MacrocellWriter;
import snakefx.life.format.PatternReader;
import snakefx.life.format.RleWriter;

/** The format of a board of the Life sandbox, which is two patterns. */
public final class LifeFormat implements Format<PatternEditor.State> {
    /** This is the board of somebody who has never changed it. */
    public static final PatternEditor.State FIRST_VISIT = PatternEditor.State.of(LibraryPattern.GLIDER_GUN.pattern());

    private static final int MOST_TILES_UNPACKED = 4096;

    @Override
    public int version() {
        return 2;
    }

    @Override
    public PatternEditor.State read(Fields json) {
        Pattern board = PatternReader.parse(json.text("board"));
        return new PatternEditor.State(
                board,
                json.optional("start", json::text).map(PatternReader::parse).orElse(board));
    }

    @Override
    public void write(PatternEditor.State state, ObjectNode json) {
        json.put("board", text(state.board()));
        if (!state.start().equals(state.board())) {
            json.put("start", text(state.start()));
        }
    }

    private static String text(Pattern pattern) {
        return suitsRle(pattern) ? RleWriter.write(pattern) : MacrocellWriter.write(pattern);
    }

    /** Macrocell is for a pattern that RLE cannot hold, or that is slow to unpack. */
    private static boolean suitsRle(Pattern pattern) {
        LiveCells cells = pattern.cells();
        return pattern.generation() < Long.MAX_VALUE / 4
                && cells.isWithin(World.MAX_COORDINATE)
                && cells.tileCount() <= (cells instanceof Quadtree ? MOST_TILES_UNPACKED : Cells.MOST_TILES);
    }
}
