package snakefx.life;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snakefx.common.RefusalException;

/**
 * A rule says when a cell is born, when it survives, and in which world. Bit n of {@code birth} is set if a cell with n
 * neighbours is born, and bit n of {@code survival} if it survives.
 */
public record Rule(int birth, int survival, World world) {
    public static final Rule CONWAY = new Rule(0b1000, 0b1100, World.PLANE);

    private static final Pattern BIRTH_FIRST = Pattern.compile("B([0-8]*)/?S([0-8]*)");
    private static final Pattern SURVIVAL_FIRST = Pattern.compile("S?([0-8]*)(?:/B?|B)([0-8]*)");

    public Rule {
        if ((birth & 1) != 0) {
            throw new RefusalException("life.b0");
        }
    }

    /** Parses {@code B3/S23}, {@code S23/B3}, {@code 23/3} or {@code Life}, with or without a world suffix. */
    public static Rule parse(String text) {
        try {
            String[] parts = text.replace(" ", "").split(":", 2);
            World world = parts.length == 2 ? World.parse(parts[1]) : World.PLANE;
            return parseCounts(parts[0].toUpperCase(Locale.ROOT)).withWorld(world);
        } catch (RefusalException e) {
            throw new RefusalException("life.rule", text.substring(0, Math.min(text.length(), 60)), e.refusal());
        }
    }

    /** Returns whether a rule's name is LifeHistory, which is Life with marks on its cells. */
    public static boolean isHistory(String text) {
        return text.toUpperCase(Locale.ROOT).matches("LIFEHISTORY *(:.*)?");
    }

    public Rule withWorld(World newWorld) {
        return new Rule(birth, survival, newWorld);
    }

    boolean isConway() {
        return birth == CONWAY.birth && survival == CONWAY.survival;
    }

    @Override
    public String toString() {
        return "B" + digits(birth) + "/S" + digits(survival) + world.suffix();
    }

    private static Rule parseCounts(String text) {
        Matcher birthFirst = BIRTH_FIRST.matcher(text);
        if (birthFirst.matches()) {
            return new Rule(bits(birthFirst.group(1)), bits(birthFirst.group(2)), World.PLANE);
        }
        Matcher survivalFirst = SURVIVAL_FIRST.matcher(text);
        if (survivalFirst.matches()) {
            return new Rule(bits(survivalFirst.group(2)), bits(survivalFirst.group(1)), World.PLANE);
        }
        if (text.equals("LIFE") || isHistory(text)) {
            return CONWAY;
        }
        throw new RefusalException(unsupportedReason(text));
    }

    private static String unsupportedReason(String text) {
        if (text.matches("[^/]*/[^/]*/[CG]?\\d+[HV]?")) {
            return "life.rule-states";
        }
        if (text.matches("[BS/\\d]+[HV]")) {
            return text.endsWith("H") ? "life.hexagonal" : "life.von-neumann";
        }
        if (text.matches("MAP.{20,}|[BS]\\d[-/\\dBSCEKAINYQJRTWZ]*H?") && !text.contains("9")) {
            return "life.non-totalistic";
        }
        return "life.other-rule";
    }

    private static int bits(String digits) {
        int bits = 0;
        for (int i = 0; i < digits.length(); i++) {
            bits |= 1 << (digits.charAt(i) - '0');
        }
        return bits;
    }

    private static String digits(int bits) {
        var digits = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            if ((bits >> count & 1) != 0) {
                digits.append(count);
            }
        }
        return digits.toString();
    }
}
