package snakefx.life;

/**
 * Applies a rule to 64 cells at a time. The counts are bit-sliced: bit i of {@code ones} and of {@code twos} are the
 * binary digits of the number of live cells among cell i and the two beside it.
 */
final class Adder {
    private final int birth;
    private final int survival;
    private final boolean isConway;

    Adder(Rule rule) {
        birth = rule.birth();
        survival = rule.survival();
        isConway = rule.isConway();
    }

    static long majority(long a, long b, long c) {
        return (a & b) | ((a ^ b) & c);
    }

    /** Returns the next generation of a row, from the counts of that row and of the rows above and below it. */
    long next(long row, long onesAbove, long twosAbove, long ones, long twos, long onesBelow, long twosBelow) {
        long one = onesAbove ^ ones ^ onesBelow;
        long onesCarry = majority(onesAbove, ones, onesBelow);
        long twosSum = twosAbove ^ twos ^ twosBelow;
        long twosCarry = majority(twosAbove, twos, twosBelow);
        if (isConway) {
            return conway(row, one, onesCarry, twosSum, twosCarry);
        }
        long two = onesCarry ^ twosSum;
        long four = (onesCarry & twosSum) ^ twosCarry;
        long eight = onesCarry & twosSum & twosCarry;
        return (~row & matching(birth, one, two, four, eight)) | (row & matching(survival << 1, one, two, four, eight));
    }

    /**
     * A count includes the cell, which lives at 3, or at 4 if it was alive. In both, the fours digit differs from the
     * two lower digits.
     */
    private static long conway(long row, long one, long onesCarry, long twosSum, long twosCarry) {
        long four = (onesCarry & twosSum) ^ twosCarry;
        return (four ^ one) & (four ^ onesCarry ^ twosSum) & (one | row);
    }

    /** Returns the columns whose count is in {@code wanted}, where bit n stands for a count of n. */
    private static long matching(int wanted, long one, long two, long four, long eight) {
        long found = 0;
        for (int rest = wanted; rest != 0; rest &= rest - 1) {
            long count = Integer.numberOfTrailingZeros(rest);
            found |= (one ^ ((count & 1) - 1))
                    & (two ^ ((count >> 1 & 1) - 1))
                    & (four ^ ((count >> 2 & 1) - 1))
                    & (eight ^ ((count >> 3 & 1) - 1));
        }
        return found;
    }
}
