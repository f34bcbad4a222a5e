package snakefx.ui.board;

/** Fruit, drawn about the origin to fill one cell. */
enum FruitArt {
    APPLE {
        @Override
        void paint(Pen pen) {
            pen.fillCurve(Ink.FRUIT, APPLE_OUTLINE);
            pen.strokeCurve(Ink.STEM, 0.07, 0, -0.17, 0, -0.27, -0.01, -0.33, -0.04, -0.41);
            pen.fillCurve(
                    Ink.LEAF, 0.03, -0.32, 0.08, -0.46, 0.2, -0.49, 0.33, -0.46, 0.29, -0.33, 0.16, -0.28, 0.03, -0.32);
            pen.at(-0.18, -0.06, 20, 1, () -> pen.oval(Ink.SHINE, 0, 0, 0.065, 0.11));
        }
    },
    ORANGE {
        @Override
        void paint(Pen pen) {
            pen.disc(Ink.FRUIT, 0, 0.03, 0.37);
            pen.at(0.13, -0.32, -25, 1, () -> pen.oval(Ink.LEAF, 0, 0, 0.16, 0.095));
            pen.at(-0.18, -0.09, 35, 1, () -> pen.oval(Ink.SHINE, 0, 0, 0.055, 0.1));
        }
    };

    private static final double[] APPLE_OUTLINE = {
        0, -0.22, 0.16, -0.34, 0.38, -0.25, 0.38, 0.02, 0.38, 0.26, 0.19, 0.45, 0, 0.38, -0.19, 0.45, -0.38, 0.26,
        -0.38, 0.02, -0.38, -0.25, -0.16, -0.34, 0, -0.22
    };

    abstract void paint(Pen pen);
}
