package snakefx.replay;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import snakefx.common.Message;
import snakefx.common.RefusalException;

/**
 * Writes a whole run as a code, and finds one in pasted text. The code is {@code snakefx:} and then the run's bytes,
 * packed by zlib, in base 64. That format marks its own end and has a checksum, so any text may follow a code.
 */
public final class RunCode {
    private static final String PREFIX = "snakefx:";

    /** The header of zlib is written "eJ". A chat or a mail may have put breaks into the rest. */
    private static final Pattern CODE = Pattern.compile("\\s*+(eJ[A-Za-z0-9+/\\s\\p{Z}\\p{Cf}]*+)");

    private static final Pattern START = Pattern.compile(PREFIX, Pattern.CASE_INSENSITIVE);
    private static final int FORMAT = 2;

    /** These limits keep a pasted run quick to check. */
    private static final int MOST_STEPS = 100_000;

    private static final int LONGEST_CODE = 50_000;
    private static final int LONGEST_TEXT = 1_000_000;
    private static final int MOST_CODES = 1000;
    private static final int MOST_BYTES = 3 << 20;

    /** A run whose end claims only the number of its steps, and the name of its player, which may be empty. */
    record Content(String name, Replay run) {}

    private RunCode() {}

    /** Returns a run's code, or that of its game alone if the run is too long to paste. A match has none. */
    public static Optional<String> of(Replay run, String name) {
        Replay game = Replay.unchecked(run.setup().withSeed(run.seed()), List.of(), 0);
        return Stream.of(run, game)
                .filter(it -> it.setup().match().isEmpty() && it.end().steps() <= MOST_STEPS)
                .map(it -> encode(new Content(name, it)))
                .filter(code -> code.length() < LONGEST_CODE)
                .findFirst();
    }

    /**
     * Returns what the codes in a text hold, each only as it is asked for. A damaged code is left out if
     * another is whole.
     *
     * @throws IllegalArgumentException with the cause, if there are codes and none can be read
     */
    static Stream<Content> findAll(String text) {
        RefusalException.require(text.length() <= LONGEST_TEXT, "code.many");
        List<String> codes = START.splitAsStream(text)
                .skip(1)
                .map(CODE::matcher)
                .filter(Matcher::lookingAt)
                .map(code -> code.group(1))
                .toList();
        RefusalException.require(codes.size() <= MOST_CODES, "code.many");
        if (!codes.isEmpty()
                && codes.stream().allMatch(code -> decodeIfWhole(code).isEmpty())) {
            return Stream.of(decode(codes.get(0)));
        }
        return codes.stream().flatMap(code -> decodeIfWhole(code).stream());
    }

    private static Optional<Content> decodeIfWhole(String code) {
        try {
            return Optional.of(decode(code));
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private static String encode(Content content) {
        var packed = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(packed)) {
            out.write(FORMAT);
            CodeFields.write(content, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // With whole groups of three bytes, the text that follows cannot change the code's last byte.
        return PREFIX
                + Base64.getEncoder().encodeToString(Arrays.copyOf(packed.toByteArray(), (packed.size() + 2) / 3 * 3));
    }

    private static Content decode(String code) {
        String digits = code.replaceAll("[^A-Za-z0-9+/]", "");
        byte[] packed = Base64.getDecoder().decode(digits.substring(0, digits.length() / 4 * 4));
        try (var unpacked = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] bytes = unpacked.readNBytes(MOST_BYTES);
            if (bytes.length == MOST_BYTES) {
                throw new RefusalException("code.large");
            }
            return read(new DataInputStream(new ByteArrayInputStream(bytes)));
        } catch (EOFException e) {
            throw new RefusalException("code.cut");
        } catch (IOException e) {
            throw new RefusalException("code.changed");
        }
    }

    private static Content read(DataInputStream in) throws IOException {
        Content content = switch (in.readByte()) {
            case 1 -> new Content("", CodeFormat1.read(in));
            case FORMAT -> CodeFields.read(in);
            default -> throw new RefusalException("code.newer");
        };
        Replay run = content.run();
        if (run.end().steps() < 0 || run.end().steps() > MOST_STEPS) {
            throw new RefusalException("steps", run.end().steps(), Message.of("number", MOST_STEPS));
        }
        return content;
    }
}
