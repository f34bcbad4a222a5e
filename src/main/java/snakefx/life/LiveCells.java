package snakefx.life;

import java.math.BigInteger;
import java.util.Optional;
import snakefx.common.RefusalException;

/** An immutable set of live cells. It is either spelled out in tiles, or packed into a quadtree. */
public sealed interface LiveCells permits Cells, Quadtree {
    BigInteger population();

    Optional<Bounds> boundingBox();

    /** Returns the number of squares of 64x64 cells that hold a live cell. */
    double tileCount();

    /** Returns about how much memory the set takes. */
    long bytes();

    /**
     * Reports the live cells of an area in no fixed order, and may report some beside it.
     *
     * @throws RefusalException if they cover more tiles than {@link Cells} may have
     */
    void forEachRow(Bounds area, RowConsumer consumer);

    /** Adds the cells that a grid covers to it. The time that this takes does not depend on their number. */
    void addTo(DensityGrid grid);

    /** Returns this set with some cells made alive, or dead. */
    LiveCells with(Cells cells, boolean alive);

    /** Returns the cells in tiles, or throws a {@link RefusalException} if tiles cannot hold them. */
    Cells unpacked();

    Quadtree packed();

    default boolean isEmpty() {
        return tileCount() == 0;
    }

    /** Returns whether no cell is farther from the origin than a distance, along either axis. */
    default boolean isWithin(long distance) {
        return boundingBox().map(box -> box.isWithin(distance)).orElse(true);
    }

    /**
     * Throws a {@link RefusalException} if the cells cover more tiles, or lie farther out, than those of an RLE file
     * may.
     */
    default void requireWithinLimits() {
        if (tileCount() > TileKey.MAX_TILES) {
            throw TileKey.tooManyTiles();
        }
        if (!isWithin(World.MAX_COORDINATE)) {
            throw World.tooFar();
        }
    }

    /** Returns the cells of an area, moved so that the area's top left cell is the origin. */
    default Cells within(Bounds area) {
        if (Math.max(area.width(), area.height()) > World.MAX_COORDINATE) {
            throw new RefusalException("life.area");
        }
        var inside = new Cells.Builder(area.moved(-area.left(), -area.top()));
        forEachRow(area, (x, y, bits) -> inside.addRow(x - area.left(), y - area.top(), bits));
        return inside.build();
    }
}
