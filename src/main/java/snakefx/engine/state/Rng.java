package snakefx.engine.state;

import java.util.List;

/** A SplitMix64 random number generator. It is written out here so that a seed gives the same game on every JDK. */
public final class Rng {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public Rng(long state) {
        this.state = state;
    }

    /**
     * Returns one of a seed's independent streams, so that drawing for one purpose never shifts the numbers of another.
     */
    public static Rng stream(long seed, String purpose, long index) {
        // The language specification fixes String.hashCode.
        return new Rng(mix(mix(mix(seed + GAMMA) + purpose.hashCode()) + index));
    }

    public long state() {
        return state;
    }

    /** Makes this generator go on as the one that {@code newState} was taken from. */
    public void setState(long newState) {
        state = newState;
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /**
     * Returns a number from 0 up to, but not including, {@code bound}. The remainder's bias is below one part in 2^32.
     */
    public int nextInt(int bound) {
        return (int) Long.remainderUnsigned(nextLong(), bound);
    }

    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
