package snakefx.ui.screen.life;

import snakefx.life.Bounds;

/** A cell of a Life universe. */
record LifeCell(long x, long y) {
    /** Returns the rectangle that has this cell and another as its corners. */
    Bounds to(LifeCell other) {
        return new Bounds(x, y, x, y).union(new Bounds(other.x, other.y, other.x, other.y));
    }

    boolean isIn(Bounds area) {
        return area.contains(x, y);
    }
}
