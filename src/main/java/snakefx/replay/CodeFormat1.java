package snakefx.replay;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Optional;
import snakefx.content.Setup;
import snakefx.content.ShortCode;
import snakefx.content.level.LevelReader;
import snakefx.engine.grid.Direction;

/** Reads what a code of format 1 holds: the bytes of a short code, any level from a file, the steps and the turns. */
final class CodeFormat1 {
    /** A turn is one byte: the steps straight on before it, and its direction. This many steps stand for no turn. */
    private static final int LONGEST_GAP = 63;

    private CodeFormat1() {}

    static Replay read(DataInputStream in) throws IOException {
        Setup options = ShortCode.fromBytes(ByteBuffer.wrap(readBytes(in)));
        String text = new String(readBytes(in), StandardCharsets.UTF_8);
        String name = new String(readBytes(in), StandardCharsets.UTF_8);
        Setup setup = text.isEmpty()
                ? options
                : Setup.of(options.options(), Optional.of(LevelReader.parse(text, name)), options.rulesVersion())
                        .withSeed(options.drawSeed());
        int steps = in.readInt();
        var turns = new ArrayList<Turns>();
        for (int snake = 0; snake < setup.snakes(); snake++) {
            turns.add(unpack(readBytes(in)));
        }
        return Replay.unchecked(setup, turns, steps);
    }

    private static Turns unpack(byte[] bytes) {
        var turns = new Turns.Writer();
        int step = 0;
        for (byte each : bytes) {
            int gap = Byte.toUnsignedInt(each) >> 2;
            step += gap;
            if (gap < LONGEST_GAP) {
                turns.add(++step, Direction.ALL.get(each & 3));
            }
        }
        return turns.turns();
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > in.available()) {
            throw new EOFException();
        }
        return in.readNBytes(length);
    }
}
