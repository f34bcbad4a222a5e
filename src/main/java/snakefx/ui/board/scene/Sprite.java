package snakefx.ui.board.scene;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Svg;

/**
 * One shape or picture to draw, in units of cells. Sprites are values: a part of the board is painted again only when
 * its sprites differ from those of the last frame.
 */
public sealed interface Sprite {
    /** Returns the x coordinate of the centre. */
    double x();

    double y();

    /** Returns how far from its centre the sprite may paint. */
    default double reach() {
        return 0.5;
    }

    /** Returns how far below its centre the sprite may paint, which a shadow can make farther. */
    default double reachBelow() {
        return reach();
    }

    default double distanceTo(Sprite other) {
        return Math.hypot(other.x() - x(), other.y() - y());
    }

    /** An apple, which each theme draws in its own way. */
    record Fruit(double x, double y, double scale) implements Sprite {
        @Override
        public double reach() {
            return 0.5 * scale;
        }
    }

    /** A picture of an item, an overlay or a particle. */
    record Art(Svg picture, double x, double y, double scale, Svg.Pose pose) implements Sprite {
        public Art(Svg picture, double x, double y, double scale) {
            this(picture, x, y, scale, Svg.Pose.STILL);
        }

        @Override
        public double reach() {
            return picture.reach() * scale;
        }
    }

    /** A picture that is scaled by one factor across and by another down. */
    record Squashed(Svg picture, double x, double y, double across, double down) implements Sprite {
        @Override
        public double reach() {
            return picture.reach() * Math.max(across, down);
        }
    }

    /** A light, which keeps a circle free of the dark. */
    record Light(double x, double y, double radius) implements Sprite {
        @Override
        public double reach() {
            return radius + 0.5;
        }
    }

    /** The outline of the cell that the editor paints. */
    record Cursor(double x, double y) implements Sprite {}

    /** The dark, which covers the board except round the lights. */
    record Dark(double reach) implements Sprite {
        @Override
        public double x() {
            return 0;
        }

        @Override
        public double y() {
            return 0;
        }
    }

    /** A marker where a body goes out of sight to continue elsewhere. It lies along the side of a cell. */
    record JumpMarker(double x, double y, Direction way) implements Sprite {}

    /**
     * The stretch of a snake inside one cell. Places along it run from -0.5, where it enters, to 0.5, where it leaves.
     *
     * @param radius the radius of the bend, where {@code in} and {@code out} differ
     */
    record Body(
            double x,
            double y,
            Direction in,
            Direction out,
            double from,
            double to,
            double radius,
            Widths widths,
            int snake)
            implements Sprite {
        /** A bend's middle lies this part of its radius off the centre of the cell, along each axis. */
        private static final double CUT = 1 - Math.sqrt(0.5);

        @Override
        public double reachBelow() {
            return 0.7;
        }

        /**
         * Returns whether the stretch reaches far enough to both sides of the cell's centre to bear a pattern there.
         */
        public boolean hasMiddle() {
            return from < -0.25 && to > 0.25;
        }

        public double middleX() {
            return x + (out.dx() - in.dx()) * radius * CUT;
        }

        public double middleY() {
            return y + (out.dy() - in.dy()) * radius * CUT;
        }

        public double middleDegrees() {
            return Math.toDegrees(Math.atan2(in.dy() + out.dy(), in.dx() + out.dx()));
        }
    }

    /** A body's width at its start, its middle and its end. */
    record Widths(double start, double middle, double end) {
        /** Returns the width at {@code part}, from 0 to 1, on the parabola through the three widths. */
        public double at(double part) {
            return start * (1 - part) * (1 - 2 * part) + 4 * middle * part * (1 - part) + end * part * (2 * part - 1);
        }
    }

    /** The round end of the tail. */
    record TailTip(double x, double y, double width, int snake) implements Sprite {}

    /** The points that an apple gave, which float up from it. */
    record Points(double x, double y, int points, double scale) implements Sprite {
        @Override
        public double reach() {
            return 0.8;
        }
    }

    /** A snake's head, which faces so many degrees clockwise from the right. */
    record Head(double x, double y, double facing, Face face, int snake) implements Sprite {
        @Override
        public double reach() {
            return face.tongue() > 0 ? 1 : 0.66;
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

        @Override
        public double reachBelow() {
            return part.reachBelow();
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
        public static Impact aheadOf(Cell head, Direction heading) {
            return new Impact(head.x() + 0.5 + heading.dx() / 2.0, head.y() + 0.5 + heading.dy() / 2.0, heading);
        }

        @Override
        public double reach() {
            return 0.75;
        }
    }

    /** Returns the sprite of an item, or of a piece of ground. */
    static Sprite of(ItemType type, double x, double y, double scale) {
        return type.equals(ItemType.APPLE) ? new Fruit(x, y, scale) : new Art(Svg.of(type), x, y, scale);
    }

    /** Returns the sprite of an overlay. It takes only those parts of the pose that its picture has a use for. */
    static Sprite of(Overlay overlay, double x, double y, double scale, Svg.Pose pose) {
        if (overlay.type().isLight()) {
            return new Light(x, y, overlay.radius());
        }
        Svg picture = Svg.of(overlay.type());
        if (overlay.type().has(OverlayType.Trait.ICON)) {
            return icon(picture, x, y, scale);
        }
        double degrees = overlay.type().has(OverlayType.Trait.POINTING)
                ? overlay.direction().degrees()
                : pose.degrees();
        return new Art(
                picture,
                x,
                y,
                scale,
                new Svg.Pose(
                        picture.isUpright() ? 0 : degrees,
                        picture.swings() ? pose.swing() : 0,
                        overlay.number(),
                        pose.snake()));
    }

    /** Returns the sprite of an icon, which at a scale of 1 fills most of a cell. */
    static Sprite icon(Svg picture, double x, double y, double scale) {
        return new Art(picture, x, y, 0.37 * scale / picture.reach());
    }
}
