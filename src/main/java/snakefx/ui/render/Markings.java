package snakefx.ui.render;

/** The pattern that tells each rival from the first snake and from the others, whatever their colours. */
final class Markings {
    private Markings() {}

    /** Draws one cell's worth, about the origin and along the x axis. */
    static void paint(Pen pen, int snake, double width) {
        double half = width / 2;
        switch (snake) {
            case 1 -> pen.rect(Ink.MARKING, -0.11, -half, 0.22, width);
            case 2 -> pen.polygon(Ink.MARKING, 4, 0.7 * half, 0.7 * half);
            case 3 -> {
                pen.disc(Ink.MARKING, -0.2, -0.4 * half, 0.28 * half);
                pen.disc(Ink.MARKING, 0.2, 0.4 * half, 0.28 * half);
            }
            default -> {
                // The first snake is plain.
            }
        }
    }
}
