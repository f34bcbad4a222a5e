package snakefx.life;

/** Bounds describe a rectangle of cells. All four coordinates are inclusive. */
public record Bounds(long left, long top, long right, long bottom) {
    public long width() {
        return right - left + 1;
    }

    public long height() {
        return bottom - top + 1;
    }

    public boolean contains(long x, long y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    /** Returns the central part of this area, at most {@code side} cells wide and high. */
    public Bounds centralPart(long side) {
        long marginX = Math.max(0, width() - side + 1) / 2;
        long marginY = Math.max(0, height() - side + 1) / 2;
        return new Bounds(left + marginX, top + marginY, right - marginX, bottom - marginY);
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public boolean overlaps(Bounds other) {
        return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
    }

    /** Returns whether no cell of this area is farther from the origin than a distance, along either axis. */
    public boolean isWithin(long distance) {
        return left >= -distance && top >= -distance && right < distance && bottom <= distance;
    }

    public Bounds moved(long dx, long dy) {
        return new Bounds(left + dx, top + dy, right + dx, bottom + dy);
    }
}
