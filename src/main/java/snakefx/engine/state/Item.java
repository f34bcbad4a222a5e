package snakefx.engine.state;

import snakefx.engine.grid.Cell;

/**
 * Something that lies on a cell. A cell holds one at most.
 *
 * @param number what is written on it, or 0: apples that belong together share one, and a creature counts down
 */
public record Item(Kind kind, Cell cell, int number, Drift drift) {

    /** What a thing is to a head that meets it. */
    public enum Role {
        /** It gives points and growth. */
        FOOD,
        /** It is gone once a head enters its cell, or an apple has no other. */
        LOOSE,
        /** It kills, and will go away. Under a body it only forbids following the tail. */
        WALL,
        /** It kills, and stays for good. */
        LASTING_WALL
    }

    /** Each has one shape in the window, and its own characters in a terminal. */
    public enum Kind {
        APPLE(Role.FOOD),
        TOADSTOOL(Role.LOOSE),
        CREATURE(Role.LOOSE),
        /** Where a bramble is about to grow. */
        SPROUT(Role.LOOSE),
        BRAMBLE(Role.WALL),
        WILTED_BRAMBLE(Role.WALL),
        /** Where a body is about to leave a stone. */
        MORTAR(Role.WALL),
        STONE(Role.WALL),
        CRACKED_STONE(Role.WALL),
        BLOCK(Role.LASTING_WALL);

        private final Role role;

        Kind(Role role) {
            this.role = role;
        }

        public Role role() {
            return role;
        }

        public boolean blocks() {
            return role == Role.WALL || role == Role.LASTING_WALL;
        }
    }

    /** The way that a thing flies. */
    public record Drift(int dx, int dy) {
        public static final Drift NONE = new Drift(0, 0);
    }

    public Item(Kind kind, Cell cell) {
        this(kind, cell, 0, Drift.NONE);
    }

    public Item numbered(int newNumber) {
        return new Item(kind, cell, newNumber, drift);
    }

    public Item flying(Cell newCell, Drift newDrift) {
        return new Item(kind, newCell, number, newDrift);
    }

    public boolean flies() {
        return !drift.equals(Drift.NONE);
    }
}
