package snakefx.content.creature;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Item;
import snakefx.engine.state.Segment;

/**
 * One creature at one moment.
 *
 * @param home where the level placed it
 * @param marked the cells that it has announced, the nearest first
 * @param trail further cells that belong to it, such as a worm's body or a spider's webs
 * @param count a number that its poses may count with
 * @param stepsLeft the steps until its pose acts
 */
record Creature(
        Pose pose,
        Cell cell,
        Direction facing,
        Cell home,
        List<Cell> marked,
        List<Cell> trail,
        int count,
        int stepsLeft) {
    static Creature of(Pose pose, Cell cell, Direction facing) {
        return new Creature(pose, cell, facing, cell, List.of(), List.of(), 0, 0);
    }

    /** Returns this creature in a pose that acts after so many steps. It has announced nothing. */
    Creature become(Pose next, int steps) {
        return announce(next, List.of(), steps);
    }

    /** Returns this creature in a pose that marks some cells. If it threatens them, it acts no sooner than is fair. */
    Creature announce(Pose next, List<Cell> cells, int steps) {
        return new Creature(next, cell, facing, home, List.copyOf(cells), trail, count, steps);
    }

    Creature waiting(int steps) {
        return announce(pose, marked, steps);
    }

    Creature at(Cell place) {
        return new Creature(pose, place, facing, home, marked, trail, count, stepsLeft);
    }

    Creature turned(Direction way) {
        return new Creature(pose, cell, way, home, marked, trail, count, stepsLeft);
    }

    Creature trailing(List<Cell> cells) {
        return new Creature(pose, cell, facing, home, marked, List.copyOf(cells), count, stepsLeft);
    }

    Creature counting(int number) {
        return new Creature(pose, cell, facing, home, marked, trail, number, stepsLeft);
    }

    /** Returns this creature on the first cell that it had marked. */
    Creature advanced(int steps) {
        return at(marked.get(0)).announce(pose, marked.subList(1, marked.size()), steps);
    }

    Creature gone() {
        return become(Pose.GONE, 0);
    }

    List<Item> pieces() {
        return pose.pieces(this);
    }

    /** Returns whether this creature shows that a head which makes a move would be hurt. */
    boolean warnsOf(Segment move) {
        return threatens(move.cell()) || (standsOn(move.cell()) && !isOpenTo(move));
    }

    boolean threatens(Cell place) {
        return pose.isThreat() && marked.contains(place);
    }

    boolean isOpenTo(Segment bite) {
        return standsOn(bite.cell()) && pose.isOpen(this, bite);
    }

    /** Returns whether a coil, or a bite from some side, would catch this creature on a cell. */
    boolean canBeCaughtOn(Cell place) {
        return standsOn(place)
                && (pose.canBeCoiled()
                        || Direction.ALL.stream().anyMatch(way -> pose.isOpen(this, new Segment(place, way))));
    }

    boolean standsOn(Cell place) {
        for (Item piece : pieces()) {
            if (piece.cell().equals(place) && !piece.type().isGround()) {
                return true;
            }
        }
        return false;
    }
}
