package snakefx.ui.board;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import snakefx.content.look.Theme;
import snakefx.engine.state.Rng;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;

/** The ground and the scenery that fill the window behind every screen. They are painted once, and stand still. */
public final class Backdrop extends Region {
    /** The window's height holds this many squares, each with room for one piece of scenery. */
    private static final double ROWS = 8.5;

    private static final int PATCHES = 7;

    private final Canvas canvas = new Canvas();

    public Backdrop() {
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    /** Paints a theme. No scenery touches {@code clearings}, so that the words which stand there are easy to read. */
    public void paint(Theme theme, List<Bounds> clearings) {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        var pen = new Pen(canvas.getGraphicsContext2D(), Palette.of(theme));
        pen.rect(Ink.GROUND, 0, 0, getWidth(), getHeight());
        List<String> pieces = sceneryOf(theme);
        if (pieces.isEmpty()) {
            return;
        }
        double unit = getHeight() / ROWS;
        Rng random = Rng.stream(0, theme.id(), 0);
        for (int i = 0; i < PATCHES; i++) {
            pen.oval(
                    Ink.GROUND_PATCH,
                    between(0, getWidth(), random),
                    between(0, getHeight(), random),
                    between(1.5, 3.5, random) * unit,
                    between(0.8, 1.8, random) * unit);
        }
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column * unit < getWidth(); column++) {
                Rng place = Rng.stream(row, theme.id(), column);
                Svg piece = Svg.named("scenery/" + place.pick(pieces));
                double x = (column + between(0.2, 0.8, place)) * unit;
                double y = (row + between(0.2, 0.8, place)) * unit;
                double scale = between(0.72, 1, place) * unit;
                double reach = piece.reach() * scale;
                if (place.nextInt(8) > 0
                        && clearings.stream()
                                .noneMatch(it -> it.intersects(x - reach, y - reach, 2 * reach, 2 * reach))) {
                    pen.at(x, y, 0, scale, () -> piece.draw(pen));
                }
            }
        }
    }

    /** Returns the names of a theme's pictures in {@code art/scenery}. One that is listed twice is twice as common. */
    static List<String> sceneryOf(Theme theme) {
        return switch (theme) {
            case MEADOW ->
                List.of("bush", "bush", "white-flowers", "pink-flowers", "yellow-flowers", "grass", "grass", "rock");
            case ORCHARD -> List.of("bush", "bush", "bush", "white-flowers", "yellow-flowers", "grass", "grass");
            case DUNES -> List.of("cactus", "cactus", "rock", "ripple");
            case POND -> List.of("lily", "lily", "lily-pad", "ripple", "ripple", "rock");
            case FROST -> List.of("fir", "fir", "fir", "ripple", "rock");
            case NIGHT -> List.of("bush", "fireflies", "fireflies", "rock");
            case POCKET, CONSOLE, HIGH_CONTRAST -> List.of();
        };
    }

    private static double between(double least, double most, Rng random) {
        return least + (most - least) * random.nextInt(1000) / 1000;
    }
}
