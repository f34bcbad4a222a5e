package snakefx.replay;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import snakefx.content.Setup;
import snakefx.content.ShortCode;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Status;

/**
 * Writes a whole run as a code, and finds one in pasted text. The code is {@code snakefx:} and then the run's bytes,
 * packed by zlib, in base 64. That format marks its own end and has a checksum, so any text may follow a code.
 */
public final class RunCode {
    private static final String PREFIX = "snakefx:";

    /** The header of zlib is written "eJ". A chat or a mail may have put breaks into the rest. */
    private static final Pattern CODE = Pattern.compile("(?i:" + PREFIX + ")\\s*+(eJ[A-Za-z0-9+/\\s\\p{Z}\\p{Cf}]*+)");

    private static final Pattern TURN = Pattern.compile("(\\d*)(\\D)");
    private static final int FORMAT = 1;

    /** These limits keep a pasted run quick to check. */
    private static final int MOST_STEPS = 100_000;

    private static final int LONGEST_TEXT = 100_000;
    private static final int MOST_BYTES = 3 << 20;

    /** A turn is one byte: the steps straight on before it, and its direction. This many steps stand for no turn. */
    private static final int LONGEST_GAP = 63;

    private RunCode() {}

    /** Returns a run's code. A match has none, and nor has a run that is too long to paste. */
    public static Optional<String> of(Replay run) {
        if (run.setup().isMatch() || run.end().steps() > MOST_STEPS) {
            return Optional.empty();
        }
        var packed = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(new DeflaterOutputStream(packed))) {
            write(run, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // With whole groups of three bytes, the text that follows cannot change the code's last byte.
        byte[] bytes = Arrays.copyOf(packed.toByteArray(), (packed.size() + 2) / 3 * 3);
        return Optional.of(PREFIX + Base64.getEncoder().encodeToString(bytes))
                .filter(code -> code.length() < LONGEST_TEXT / 2);
    }

    /**
     * Returns the run of the first such code in a text. Its end claims only the number of steps. The result is empty if
     * the text has none.
     *
     * @throws IllegalArgumentException with the cause, if the code cannot be read
     */
    static Optional<Replay> find(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("the text is longer than 100,000 characters");
        }
        return CODE.matcher(text).results().findFirst().map(code -> decode(code.group(1)));
    }

    private static Replay decode(String code) {
        String digits = code.replaceAll("[^A-Za-z0-9+/]", "");
        byte[] packed = Base64.getDecoder().decode(digits.substring(0, digits.length() / 4 * 4));
        try (var unpacked = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] bytes = unpacked.readNBytes(MOST_BYTES);
            if (bytes.length == MOST_BYTES) {
                throw new IllegalArgumentException("it unpacks to more than 3 MB");
            }
            return read(new DataInputStream(new ByteArrayInputStream(bytes)));
        } catch (EOFException e) {
            throw new IllegalArgumentException("it is cut off, or a part of it is missing", e);
        } catch (IOException e) {
            throw new IllegalArgumentException("it is cut off, or a character is changed", e);
        }
    }

    private static void write(Replay run, DataOutputStream out) throws IOException {
        Setup setup = run.setup();
        Optional<byte[]> whole = ShortCode.toBytes(setup, run.seed());
        Optional<Level> ownLevel = setup.level().filter(level -> whole.isEmpty());
        out.writeByte(FORMAT);
        writeBytes(
                whole.orElseGet(() -> ShortCode.toBytes(withOptionsOf(setup, Setup.of(setup.mode())), run.seed())
                        .orElseThrow()),
                out);
        writeBytes(ownLevel.map(Level::text).orElse("").getBytes(StandardCharsets.UTF_8), out);
        writeBytes(ownLevel.map(Level::name).orElse("").getBytes(StandardCharsets.UTF_8), out);
        out.writeInt(run.end().steps());
        for (Turns turns : run.turns()) {
            writeBytes(pack(turns), out);
        }
    }

    private static Replay read(DataInputStream in) throws IOException {
        if (in.readByte() != FORMAT) {
            throw new IllegalArgumentException("it is from a newer version of Snake");
        }
        Setup options = ShortCode.fromBytes(ByteBuffer.wrap(readBytes(in)));
        long seed = options.seed().orElseThrow();
        String text = new String(readBytes(in), StandardCharsets.UTF_8);
        String name = new String(readBytes(in), StandardCharsets.UTF_8);
        Setup setup = text.isEmpty()
                ? options
                : withOptionsOf(
                                options,
                                Setup.of(options.mode(), LevelReader.parse(text, name), options.rulesVersion()))
                        .withSeed(seed);
        int steps = in.readInt();
        if (steps < 0 || steps > MOST_STEPS) {
            throw new IllegalArgumentException("it claims " + steps + " steps, and the limit is 100,000");
        }
        var turns = new ArrayList<Turns>();
        for (int snake = 0; snake < setup.snakes(); snake++) {
            turns.add(unpack(readBytes(in)));
        }
        return new Replay(setup, seed, turns, new Replay.End(Status.PLAYING, steps, 0, OptionalInt.empty(), ""));
    }

    private static Setup withOptionsOf(Setup source, Setup target) {
        return target.withRulesVersion(source.rulesVersion())
                .withSpeed(source.speed())
                .withApples(source.apples())
                .withTwists(source.twists());
    }

    private static byte[] pack(Turns turns) {
        var bytes = new ByteArrayOutputStream();
        TURN.matcher(turns.text()).results().forEach(turn -> {
            int gap = Integer.parseInt("0" + turn.group(1));
            for (; gap >= LONGEST_GAP; gap -= LONGEST_GAP) {
                bytes.write(LONGEST_GAP << 2);
            }
            bytes.write(gap << 2
                    | Direction.ALL.indexOf(
                            Direction.ofLetter(turn.group(2).charAt(0)).orElseThrow()));
        });
        return bytes.toByteArray();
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

    private static void writeBytes(byte[] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > in.available()) {
            throw new EOFException();
        }
        return in.readNBytes(length);
    }
}
