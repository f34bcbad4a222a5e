package snakefx.ui.board;

import java.util.Locale;
import javafx.scene.paint.Color;

/** The one shape that each kind of thing has in every theme, drawn about the origin to fill a cell. */
record ThingArt(Pen pen) {
    /** The corners of each pair's frame, and how it is turned. A number stands in for a shape past these. */
    private static final int[][] FRAMES = {{24, 0}, {4, 0}, {4, 45}, {3, -90}, {6, 0}};

    /** {@code fruit} draws the theme's own apple. */
    void paint(Sprite.Art item, Runnable fruit) {
        switch (item.kind()) {
            case APPLE -> apple(item, fruit);
            case TOADSTOOL -> toadstool();
            case CREATURE -> creature(item.number());
            case SPROUT -> sprout();
            case BRAMBLE -> bramble(0.5);
            case WILTED_BRAMBLE -> bramble(0.36);
            case MORTAR -> mortar();
            case STONE -> stone();
            case CRACKED_STONE -> crackedStone();
            case BLOCK -> block();
        }
    }

    /** The colour that a thing is mostly of. */
    static Ink ink(Sprite.Art item) {
        return switch (item.kind()) {
            case APPLE ->
                item.number() == 0 ? Ink.FRUIT : new Ink("pair-" + ((item.number() - 1) % 5 + 1), Color.BLACK);
            case TOADSTOOL -> new Ink("POISON".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK);
            case CREATURE -> new Ink("CREATURE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK);
            case SPROUT, BRAMBLE, WILTED_BRAMBLE ->
                new Ink("BRAMBLE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK);
            case MORTAR, STONE, CRACKED_STONE ->
                new Ink("STONE_SIDE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK);
            case BLOCK -> Ink.WALL;
        };
    }

    /** A number on a pale disc. */
    void count(int number, double x, double y, double radius) {
        pen.disc(Ink.OUTLINE, x, y, radius);
        pen.disc(Ink.PALE, x, y, radius - 0.035);
        pen.text(Ink.OUTLINE, Integer.toString(number), x, y, radius * (number < 10 ? 1.5 : 1.25));
    }

    private void apple(Sprite.Art item, Runnable fruit) {
        item.wingbeat().ifPresent(this::wings);
        int pair = item.number();
        if (pair == 0) {
            pen.at(0, 0, 0, item.wingbeat().isPresent() ? 0.85 : 1, fruit);
            return;
        }
        int[] frame = FRAMES[(pair - 1) % FRAMES.length];
        double radius = frame[0] > 4 ? 0.54 : 0.66;
        double inside = radius - 0.12 / Math.cos(Math.PI / frame[0]);
        pen.at(0, frame[0] == 3 ? 0.1 : 0, frame[1], 1, () -> {
            pen.polygon(new Ink("pair-" + ((pair - 1) % 5 + 1), Color.BLACK), frame[0], radius, radius);
            pen.polygon(Ink.FLOOR, frame[0], inside, inside);
        });
        pen.at(0, 0, 0, 0.66, fruit);
        if (pair > FRAMES.length) {
            count(pair, 0.3, 0.3, 0.27);
        }
    }

    private void wings(double beat) {
        for (int side = -1; side <= 1; side += 2) {
            double reach = 0.3 * side;
            pen.at(0.16 * side, -0.05, -side * (15 + 35 * beat), 1, () -> {
                pen.oval(Ink.OUTLINE, reach, 0, 0.32, 0.16);
                pen.oval(Ink.PALE, reach, 0, 0.29, 0.13);
            });
        }
    }

    private void toadstool() {
        pen.roundRect(Ink.OUTLINE, -0.17, -0.05, 0.34, 0.5, 0.12);
        pen.roundRect(Ink.PALE, -0.135, -0.05, 0.27, 0.465, 0.1);
        pen.fillCurve(
                new Ink("POISON".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK),
                -0.46,
                0.05,
                -0.44,
                -0.58,
                0.44,
                -0.58,
                0.46,
                0.05,
                0.3,
                0.16,
                -0.3,
                0.16,
                -0.46,
                0.05);
        pen.disc(Ink.PALE, -0.22, -0.08, 0.075);
        pen.disc(Ink.PALE, 0.01, -0.25, 0.085);
        pen.disc(Ink.PALE, 0.23, -0.06, 0.07);
    }

    /** A beetle, with the count on its back. */
    private void creature(int count) {
        for (int leg = -1; leg <= 1; leg++) {
            pen.line(Ink.LINE, 0.06, -0.52, 0.08 + 0.3 * leg, 0.52, 0.08 - 0.3 * leg);
        }
        pen.line(Ink.LINE, 0.045, -0.05, -0.4, -0.2, -0.6);
        pen.line(Ink.LINE, 0.045, 0.05, -0.4, 0.2, -0.6);
        pen.disc(Ink.LINE, 0, -0.33, 0.18);
        pen.disc(Ink.OUTLINE, 0, 0.08, 0.42);
        pen.disc(new Ink("CREATURE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK), 0, 0.08, 0.38);
        pen.text(Ink.OUTLINE, Integer.toString(count), 0, 0.08, 0.52);
    }

    private void sprout() {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            pen.at(
                    0,
                    0,
                    degrees,
                    1,
                    () -> pen.disc(
                            new Ink("BRAMBLE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK), 0.3, 0, 0.045));
        }
    }

    private void bramble(double radius) {
        pen.polygon(
                new Ink("BRAMBLE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK), 18, radius, radius * 0.68);
        pen.disc(Ink.FLOOR, 0, 0, radius * 0.2);
    }

    /** The rim of a stone to come, which shows at the sides of the body. */
    private void mortar() {
        pen.outline(new Ink("STONE_SIDE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK), 0.18, 0, 0, 0.8);
        pen.outline(new Ink("STONE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK), 0.1, 0, 0, 0.8);
    }

    private void stone() {
        pen.roundRect(
                new Ink("STONE_SIDE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK),
                -0.47,
                -0.4,
                0.94,
                0.87,
                0.26);
        pen.roundRect(
                new Ink("STONE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK),
                -0.47,
                -0.47,
                0.94,
                0.78,
                0.26);
    }

    private void crackedStone() {
        stone();
        pen.line(Ink.FLOOR, 0.09, 0.08, -0.45, -0.1, -0.08);
        pen.line(Ink.FLOOR, 0.09, -0.1, -0.08, 0.14, 0.14);
        pen.line(Ink.FLOOR, 0.09, 0.14, 0.14, -0.02, 0.45);
        pen.line(Ink.FLOOR, 0.06, -0.1, -0.08, -0.45, 0.02);
    }

    /** Bricks, so that a dropped wall is told from the level's own. */
    private void block() {
        pen.roundRect(Ink.WALL_SIDE, -0.5, -0.5, 1, 1, 0.1);
        for (int row = 0; row < 3; row++) {
            double joint = row == 1 ? 0.13 : -0.13;
            double top = -0.45 + row * 0.31;
            pen.rect(Ink.WALL, -0.45, top, joint + 0.42, 0.26);
            pen.rect(Ink.WALL, joint + 0.03, top, 0.42 - joint, 0.26);
        }
    }
}
