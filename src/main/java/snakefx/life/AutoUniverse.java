package snakefx.life;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/**
 * Runs a pattern on the open plane with whichever engine is quicker, which it finds out by trying.
 *
 * <p>Work is counted, not timed: one result of HashLife costs about as much as a few generations of one tile. HashLife
 * has a budget, which is a small share of the work that the tiles have done and would still have to do. It spends its
 * own work, and earns what each generation would have cost the tiles. It takes over when its budget pays for a trial,
 * and hands the pattern back when that is spent.
 */
final class AutoUniverse implements Universe {
    private static final double WORK_OF_A_RESULT = 3;
    private static final double SHARE_OF_WORK_DONE = 1 / 8.0;
    private static final double SHARE_OF_WORK_AHEAD = 1 / 16.0;
    private static final double SMALLEST_TRIAL = 300_000;

    /** A trial must be large beside the work of packing and unpacking the tiles. */
    private static final double TRIAL_FOR_EACH_TILE = 768;

    private Universe engine;

    /** This is the work that one generation takes in tiles, as far as it is known. */
    private double tileWork;

    private double balance;
    private double smallestTrial = SMALLEST_TRIAL;

    AutoUniverse(Pattern pattern) {
        engine = pattern.cells() instanceof Quadtree ? new HashUniverse(pattern) : new TileUniverse(pattern);
        tileWork = Math.min(Long.MAX_VALUE, Math.max(1, pattern.cells().tileCount()));
    }

    @Override
    public long generation() {
        return engine.generation();
    }

    @Override
    public void advance(long generations, BooleanSupplier stop) {
        long end = Pattern.generationAfter(generation(), generations);
        // Neither an old gain nor the debt of a jump that was given up says much about the work ahead.
        balance = Math.max(-shareOfWorkUntil(end), Math.min(trial(), balance));
        do {
            if (engine instanceof TileUniverse tiles) {
                runTiles(tiles, end);
            } else {
                runHashLife((HashUniverse) engine, end, stop);
            }
        } while (generation() < end && !stop.getAsBoolean());
    }

    @Override
    public Pattern snapshot() {
        return engine.snapshot();
    }

    private void runTiles(TileUniverse tiles, long end) {
        tileWork = tiles.tilesPerStep();
        if (tiles.isOverfull() || (tileWork > 0 && balance + shareOfWorkUntil(end) >= trial())) {
            engine = new HashUniverse(tiles.snapshot());
        } else {
            long before = generation();
            tiles.advance(end - before, () -> true);
            balance += (generation() - before) * tileWork * SHARE_OF_WORK_DONE;
        }
    }

    private void runHashLife(HashUniverse hash, long end, BooleanSupplier stop) {
        long workBefore = hash.work();
        long before = hash.generation();
        DoubleSupplier gain =
                () -> (hash.generation() - before) * tileWork - (hash.work() - workBefore) * WORK_OF_A_RESULT;
        hash.advance(
                end - before, () -> stop.getAsBoolean() || balance + gain.getAsDouble() + shareOfWorkUntil(end) < 0);
        balance += gain.getAsDouble();
        if (balance + shareOfWorkUntil(end) < 0) {
            reconsider(hash.snapshot());
        }
    }

    /** Goes back to the tiles, unless the pattern has grown so much that they would be slow too. */
    private void reconsider(Pattern pattern) {
        double tileCount = pattern.cells().tileCount();
        if (tileCount > 2 * tileWork || !TileUniverse.canRun(pattern.cells())) {
            tileWork = Math.min(Long.MAX_VALUE, Math.max(tileCount, 2 * tileWork));
            balance = trial();
        } else {
            engine = new TileUniverse(pattern);
            smallestTrial = 2 * trial();
        }
    }

    private double shareOfWorkUntil(long end) {
        return (end - generation()) * tileWork * SHARE_OF_WORK_AHEAD;
    }

    private double trial() {
        return Math.max(smallestTrial, tileWork * TRIAL_FOR_EACH_TILE);
    }
}
