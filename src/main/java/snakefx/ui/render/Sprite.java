package snakefx.ui.render;

import snakefx.engine.Direction;

/**
 * One thing to draw, in units of cells. Sprites are values: a part of the board is painted again only when its sprites
 * differ from those of the last frame.
 */
public sealed interface Sprite {
    /** Of the centre. */
    double x();

    double y();

    /** How far from the centre it may paint. */
    default double reach() {
        return 0.5;
    }

    record Fruit(double x, double y, double scale) implements Sprite {
        @Override
        public double reach() {
            return 0.5 * scale;
        }
    }

    /**
     * The stretch of a snake inside one cell. Places along it run from -0.5, where it enters, to 0.5, where it leaves.
     *
     * @param radius of the bend, where {@code in} and {@code out} differ
     */
    record Body(double x, double y, Direction in, Direction out, double from, double to, double radius, Girth girth)
            implements Sprite {}

    /** A body's width at its start, its middle and its end. */
    record Girth(double start, double middle, double end) {
        /** Follows the parabola through the three, for {@code part} from 0 to 1. */
        double at(double part) {
            return start * (1 - part) * (1 - 2 * part) + 4 * middle * part * (1 - part) + end * part * (2 * part - 1);
        }
    }

    /** The round end of the tail. */
    record Tip(double x, double y, double width) implements Sprite {}

    /** Angles are in degrees, clockwise. The gaze counts from the way that the head faces. */
    record Head(double x, double y, double facing, double gaze, boolean dead) implements Sprite {
        @Override
        public double reach() {
            return 0.65;
        }
    }

    /** A part of a rival's snake, which is drawn faintly and under everything else. */
    record Ghost(Sprite part) implements Sprite {
        @Override
        public double x() {
            return part.x();
        }

        @Override
        public double y() {
            return part.y();
        }

        @Override
        public double reach() {
            return part.reach();
        }
    }

    record Spark(double x, double y, double size, Ink ink) implements Sprite {
        @Override
        public double reach() {
            return size;
        }
    }

    /** A bar on what the snake ran into, along the side of a cell. */
    record Impact(double x, double y, Direction heading) implements Sprite {
        @Override
        public double reach() {
            return 0.75;
        }
    }
}
