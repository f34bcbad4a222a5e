package snakefx.bot;

import java.util.BitSet;

/** The moves between numbered positions, kept backwards, to count the positions from which a puzzle can be won. */
final class MoveGraph {
    private static final int NONE = -1;

    /** The moves into a position are a chain, which begins with the last that was added. */
    private final IntList lastInto = new IntList();

    private final IntList earlierInto = new IntList();
    private final IntList origins = new IntList();
    private final BitSet canWin = new BitSet();

    void addMove(int from, int to) {
        while (lastInto.size() <= to) {
            lastInto.add(NONE);
        }
        earlierInto.add(lastInto.get(to));
        lastInto.set(to, origins.size());
        origins.add(from);
    }

    void addWinningMove(int from) {
        canWin.set(from);
    }

    int countWinnable() {
        var found = new IntList();
        canWin.stream().forEach(found::add);
        for (int i = 0; i < found.size(); i++) {
            int last = found.get(i) < lastInto.size() ? lastInto.get(found.get(i)) : NONE;
            for (int move = last; move != NONE; move = earlierInto.get(move)) {
                if (!canWin.get(origins.get(move))) {
                    canWin.set(origins.get(move));
                    found.add(origins.get(move));
                }
            }
        }
        return found.size();
    }
}
