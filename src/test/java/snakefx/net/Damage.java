package snakefx.net;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a JSON message at random: cuts it, changes a character, or puts an odd value in place of one. */
final class Damage {
    private static final Pattern VALUE =
            Pattern.compile("(?<=[:\\[,])(\"[^\"]*\"(?!:)|-?\\d+|true|false|null|\\[[^\\[\\]]*])");
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "-1",
            "0",
            "1",
            "3",
            "4",
            "1000",
            "2147483647",
            "-2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "1e99",
            "0.5",
            "\"\"",
            "\"U\"",
            "\"UDLRUDLR\"",
            "\"\\u0000\"",
            "[]",
            "[null]",
            "[\"x\"]",
            "[[]]",
            "{}",
            "true");

    private Damage() {}

    static String of(String message, Random random) {
        int place = random.nextInt(message.length());
        List<MatchResult> values = VALUE.matcher(message).results().toList();
        MatchResult value = values.get(random.nextInt(values.size()));
        return switch (random.nextInt(8)) {
            case 0 -> message.substring(0, place);
            case 1 -> message.substring(0, place) + (char) random.nextInt(128) + message.substring(place + 1);
            default ->
                message.substring(0, value.start())
                        + ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))
                        + message.substring(value.end());
        };
    }
}
