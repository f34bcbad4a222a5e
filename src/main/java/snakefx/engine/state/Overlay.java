package snakefx.engine.state;

import snakefx.engine.grid.Cell;

/** Something that is shown on a cell to tell the player of a rule. Unlike a {@link Item}, it plays no part. */
public record Overlay(Kind kind, Cell cell, int number) {

    /** Each has one shape in the window, and its own characters in a terminal. */
    public enum Kind {
        /** In a body, where it can be crossed. */
        HOLE,
        /** On a tail that is to become the head. */
        SLEEPING_HEAD,
        /** On a head that nothing kills. */
        HALO,
        /** On a head whose keys are mixed up, with the steps for which they will be. */
        DIZZINESS,
        /** On a head that gains speed, with the percentage of the step's time that it has shed. */
        STREAKS,
        /** With its radius in hundredths of a cell. Where there is a lamp, all that none lights is dark. */
        LAMP
    }

    public Overlay(Kind kind, Cell cell) {
        this(kind, cell, 0);
    }

    /** What a lamp's number is in cells. */
    public static double radius(int number) {
        return number / 100.0;
    }
}
