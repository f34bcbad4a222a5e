package snakefx.life;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tile map holds a universe's tiles, and links each to its neighbours according to the world's topology. */
final class TileMap {
    private final World world;
    private final Bounds bounds;
    private final Map<TileKey, Tile> tiles = new HashMap<>();
    private final Tile emptyTile = new Tile(new TileKey(0, 0), World.PLANE.bounds());

    TileMap(World world) {
        this.world = world;
        this.bounds = world.bounds();
    }

    Collection<Tile> all() {
        return tiles.values();
    }

    /** The key must lie inside the world. */
    Tile getOrCreate(TileKey key) {
        Tile tile = tiles.get(key);
        if (tile == null) {
            tile = new Tile(key, bounds);
            tile.fillNeighbours(emptyTile);
            tiles.put(key, tile);
            for (int direction = 0; direction <= Tile.LAST_DIRECTION; direction++) {
                Tile neighbour = tiles.get(neighbourKey(key, direction));
                if (neighbour != null) {
                    tile.neighbours[direction] = neighbour;
                    neighbour.neighbours[Tile.LAST_DIRECTION - direction] = tile;
                }
            }
        }
        return tile;
    }

    /** Returns null if the neighbour would lie beyond the border of a box. */
    @Nullable
    Tile getOrCreateNeighbour(Tile tile, int direction) {
        if (tile.neighbours[direction] != emptyTile) {
            return tile.neighbours[direction];
        }
        TileKey key = neighbourKey(tile.key, direction);
        return key == null ? null : getOrCreate(key);
    }

    void remove(Tile tile) {
        tiles.remove(tile.key);
        for (int direction = 0; direction <= Tile.LAST_DIRECTION; direction++) {
            tile.neighbours[direction].neighbours[Tile.LAST_DIRECTION - direction] = emptyTile;
        }
    }

    private @Nullable TileKey neighbourKey(TileKey key, int direction) {
        int left = TileKey.index(bounds.left());
        int top = TileKey.index(bounds.top());
        int columns = TileKey.index(bounds.right()) - left + 1;
        int rows = TileKey.index(bounds.bottom()) - top + 1;
        int x = key.x() + direction % 3 - 1;
        int y = key.y() + direction / 3 - 1;
        var wrapped = new TileKey(
                world.width() == 0 ? x : left + Math.floorMod(x - left, columns),
                world.height() == 0 ? y : top + Math.floorMod(y - top, rows));
        return world.wraps() || (wrapped.x() == x && wrapped.y() == y) ? wrapped : null;
    }
}
