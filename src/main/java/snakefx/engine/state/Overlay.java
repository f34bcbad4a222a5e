package snakefx.engine.state;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/**
 * A picture on a snake, an item or the floor that tells the player of a rule. It has no effect on the game.
 *
 * @param number what the picture shows as text, if it has any
 */
public record Overlay(OverlayType type, Cell cell, int number) {
    public Overlay(OverlayType type, Cell cell) {
        this(type, cell, 0);
    }

    public Overlay(OverlayType type, Cell cell, Direction direction) {
        this(type, cell, Direction.ALL.indexOf(direction));
    }

    /** Returns the direction of an overlay that points. */
    public Direction direction() {
        return Direction.ALL.get(number);
    }

    /** Returns a light's radius in cells. */
    public double radius() {
        return number / 100.0;
    }

    public boolean isOn(OverlayType.Anchor anchor, Cell place) {
        return type.anchor() == anchor && cell.equals(place);
    }
}
