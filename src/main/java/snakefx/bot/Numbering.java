package snakefx.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Gives each of some keys the next number, in half the memory that a map to integers takes. */
final class Numbering {
    private final List<Object> keys = new ArrayList<>();

    /**
     * Each slot holds 0, or a key's hash above its number plus one. So a search fetches only the key that matches.
     */
    private long[] slots = new long[1 << 8];

    int size() {
        return keys.size();
    }

    /** Returns a key's number, which for a new key is the size before. */
    int numberOf(Object key) {
        int hash = key.hashCode();
        for (int slot = firstSlot(hash); slots[slot] != 0; slot = next(slot)) {
            int number = (int) slots[slot] - 1;
            if (hashIn(slots[slot]) == hash && key.equals(keys.get(number))) {
                return number;
            }
        }
        keys.add(key);
        put(((long) hash << Integer.SIZE) | keys.size());
        if (keys.size() > slots.length / 4 * 3) {
            long[] old = slots;
            slots = new long[2 * old.length];
            LongStream.of(old).filter(entry -> entry != 0).forEach(this::put);
        }
        return keys.size() - 1;
    }

    private void put(long entry) {
        int slot = firstSlot(hashIn(entry));
        while (slots[slot] != 0) {
            slot = next(slot);
        }
        slots[slot] = entry;
    }

    private int firstSlot(int hash) {
        return (hash * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private static int hashIn(long entry) {
        return (int) (entry >> Integer.SIZE);
    }
}
