package snakefx.life;

import java.math.BigInteger;

/** Recognises the glider, in any phase and any direction. */
public final class Glider {
    private static final BigInteger POPULATION = BigInteger.valueOf(5);

    private Glider() {}

    /** Returns whether a pattern is one glider under Conway's rule, and nothing else. No other five cells move. */
    public static boolean matches(Pattern pattern) {
        return pattern.rule().isConway()
                && Repetition.canSearch(pattern)
                && pattern.cells().population().equals(POPULATION)
                && Repetition.find(new Pattern(Rule.CONWAY, 0, pattern.cells()))
                        .filter(repetition -> repetition.distance() > 0)
                        .isPresent();
    }
}
