package snakefx.testing;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import snakefx.content.BuiltInLevels;
import snakefx.content.Setup;
import snakefx.content.ShortCode;

/** Writes short codes, as the releases that copied them did. */
public final class ShortCodes {
    private ShortCodes() {}

    public static String of(Setup setup, long seed) {
        int level = setup.level()
                .map(it -> 2 * (ShortCode.MAZES.indexOf(BuiltInLevels.idFor(it.name())) + 1)
                        - (it.keys().seed().isEmpty() ? 1 : 0))
                .orElse(0);
        int lastColumn = setup.size().width() - 1;
        int lastRow = setup.size().height() - 1;
        int extras = lastColumn >> 8 << 30
                | lastRow >> 8 << 28
                | setup.twists().stream().mapToInt(twist -> 1 << twist.number()).sum();
        ByteBuffer bytes = ByteBuffer.allocate(level == 0 && extras == 0 ? 15 : 20)
                .put((byte) setup.rulesVersion())
                .put((byte) (setup.mode().ordinal() << 4 | setup.speed()))
                .put((byte) lastColumn)
                .put((byte) lastRow)
                .put((byte) setup.apples())
                .putLong(seed);
        if (bytes.remaining() > 2) {
            bytes.putInt(extras).put((byte) level);
        }
        var checksum = new CRC32();
        checksum.update(bytes.array(), 0, bytes.position());
        var number =
                new BigInteger(1, bytes.putShort((short) checksum.getValue()).array());
        int digits = bytes.capacity() * 8 / 5;
        return IntStream.range(0, digits)
                .mapToObj(i -> (i > 0 && i % 4 == 0 ? "-" : "")
                        + "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                                .charAt(number.shiftRight(5 * (digits - 1 - i)).intValue() & 31))
                .collect(Collectors.joining());
    }
}
