package snakefx.life;

import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import snakefx.common.RefusalException;

/**
 * A rectangle of cells that can be moved, turned and put down.
 *
 * @param cells the live cells, counted from the area's top left cell
 */
public record Piece(Cells cells, Bounds area) {
    private static final double SOUP_DENSITY = 0.35;

    public enum Transform {
        TURN_CLOCKWISE,
        FLIP_LEFT_TO_RIGHT,
        FLIP_TOP_TO_BOTTOM
    }

    public static Piece of(LiveCells cells, Bounds area) {
        return new Piece(cells.within(area), area);
    }

    /** Returns all of some cells, with their middle on the origin. */
    public static Piece centred(LiveCells cells) {
        Bounds box = cells.boundingBox().orElse(new Bounds(0, 0, 0, 0));
        return of(cells, box).moved(-box.left() - box.width() / 2, -box.top() - box.height() / 2);
    }

    /** Returns random cells that fill an area. */
    public static Piece soup(Bounds area, RandomGenerator random) {
        var cells = new Cells.Builder(World.PLANE);
        for (long y = 0; y < area.height(); y++) {
            for (long x = 0; x < area.width(); x++) {
                if (random.nextDouble() < SOUP_DENSITY) {
                    cells.add(x, y, 1);
                }
            }
        }
        return new Piece(cells.build(), area);
    }

    /** Returns a straight line of cells, with both its ends. */
    public static Piece line(long fromX, long fromY, long toX, long toY) {
        Bounds area = new Bounds(fromX, fromY, fromX, fromY).union(new Bounds(toX, toY, toX, toY));
        long steps = Math.max(1, Math.max(area.width(), area.height()) - 1);
        var cells = new Cells.Builder(World.PLANE);
        for (long i = 0; i <= steps; i++) {
            double fraction = (double) i / steps;
            cells.add(
                    fromX - area.left() + Math.round((toX - fromX) * fraction),
                    fromY - area.top() + Math.round((toY - fromY) * fraction),
                    1);
        }
        return new Piece(cells.build(), area);
    }

    public Piece moved(long dx, long dy) {
        return new Piece(cells, area.moved(dx, dy));
    }

    /** Turns or flips the piece about its middle. Four turns bring it back to where it was. */
    public Piece transformed(Transform transform) {
        long width = area.width();
        long height = area.height();
        var changed = new Cells.Builder(World.PLANE);
        cells.forEachRun((x, y, length) -> {
            switch (transform) {
                case FLIP_LEFT_TO_RIGHT -> changed.add(width - x - length, y, length);
                case FLIP_TOP_TO_BOTTOM -> changed.add(x, height - 1 - y, length);
                case TURN_CLOCKWISE ->
                    LongStream.range(x, x + length).forEach(row -> changed.add(height - 1 - y, row, 1));
            }
        });
        Bounds turned = new Bounds(0, 0, height - 1, width - 1)
                .moved(area.left() + (width - height) / 2, area.top() + (height - width) / 2);
        return new Piece(changed.build(), transform == Transform.TURN_CLOCKWISE ? turned : area);
    }

    public void addTo(DensityGrid grid) {
        cells.forEachRow(
                grid.area().moved(-area.left(), -area.top()),
                (x, y, bits) -> grid.addRow(x + area.left(), y + area.top(), bits));
    }

    /** Returns the cells at their places, without those that lie outside a world. */
    Cells placedIn(World world) {
        if (cells.boundingBox()
                .filter(box -> !box.moved(area.left(), area.top()).isWithin(World.MAX_COORDINATE))
                .isPresent()) {
            throw new RefusalException("life.far-edit");
        }
        return cells.moved(area.left(), area.top(), world.bounds());
    }
}
