package snakefx.life;

import java.math.BigInteger;
import snakefx.common.RefusalException;

/** A pattern is a snapshot of a universe. All its cells lie inside the rule's world. */
public record Pattern(Rule rule, long generation, LiveCells cells) {
    public static final Pattern EMPTY = new Pattern(Rule.CONWAY, 0, Cells.NONE);

    /** Holds a pattern that was clipped to a world, and the number of cells that fell outside. */
    public record Clipped(Pattern pattern, BigInteger dropped) {}

    public Clipped withRule(Rule newRule) {
        if (newRule.world().isUnbounded()) {
            return new Clipped(new Pattern(newRule, generation, cells), BigInteger.ZERO);
        }
        var builder = new Cells.Builder(newRule.world());
        cells.forEachRow(newRule.world().bounds(), builder);
        Cells inside = builder.build();
        return new Clipped(
                new Pattern(newRule, generation, inside), cells.population().subtract(inside.population()));
    }

    public Pattern withCells(LiveCells newCells) {
        return new Pattern(rule, generation, newCells);
    }

    static long generationAfter(long generation, long count) {
        if (count > Long.MAX_VALUE - generation) {
            throw new RefusalException("life.late");
        }
        return generation + count;
    }
}
