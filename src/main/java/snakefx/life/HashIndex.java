package snakefx.life;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Finds the number of an entry by its hash, with open addressing. A slot holds the number and a few more bits of the
 * hash, so that a search seldom has to fetch an entry that it does not want.
 */
final class HashIndex {
    /** Entries are numbered from 1 up to this. */
    static final int MOST_ENTRIES = (1 << 25) - 1;

    private int[] slots = new int[64];

    int firstSlot(long hash) {
        return (int) (hash >>> 32) & (slots.length - 1);
    }

    int nextSlot(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    boolean isFree(int slot) {
        return slots[slot] == 0;
    }

    int entryIn(int slot) {
        return slots[slot] & MOST_ENTRIES;
    }

    /** Returns the entry in a slot, or 0 if that entry cannot have this hash. */
    int candidate(int slot, long hash) {
        int entry = slots[slot] ^ ((int) hash & ~MOST_ENTRIES);
        return (entry & ~MOST_ENTRIES) == 0 ? entry : 0;
    }

    void put(int slot, long hash, int entry) {
        slots[slot] = ((int) hash & ~MOST_ENTRIES) | entry;
    }

    boolean isCrowded(int count) {
        return count > slots.length / 2;
    }

    /** Indexes the entries below {@code count} anew, with room for more. */
    void rebuild(int count, IntToLongFunction hashOf) {
        if (isCrowded(count)) {
            slots = new int[2 * slots.length];
        } else {
            Arrays.fill(slots, 0);
        }
        for (int entry = 1; entry < count; entry++) {
            long hash = hashOf.applyAsLong(entry);
            int slot = firstSlot(hash);
            while (!isFree(slot)) {
                slot = nextSlot(slot);
            }
            put(slot, hash, entry);
        }
    }

    static long mix(long a, long b) {
        long sum = a * 0x9E3779B97F4A7C15L + Long.rotateLeft(b * 0xC2B2AE3D27D4EB4FL, 29);
        return (sum ^ sum >>> 32) * 0x94D049BB133111EBL;
    }
}
