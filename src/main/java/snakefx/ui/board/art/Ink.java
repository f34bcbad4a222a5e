package snakefx.ui.board.art;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import snakefx.content.MatchSetup;

/**
 * A colour that a theme sets, as {@code -ink-<name>} in its style sheet.
 *
 * @param fallback the colour that applies where the theme does not set this colour
 */
public record Ink(String name, Color fallback) {
    /** The ground that lies round the board. */
    public static final Ink GROUND = named("ground");

    public static final Ink GROUND_PATCH = named("ground-patch");
    public static final Ink FRAME = named("frame");
    public static final Ink FRAME_SIDE = named("frame-side");

    /** The gaps in the frame along an edge that wraps. */
    public static final Ink OPENING = named("opening");

    public static final Ink FLOOR = named("floor");
    public static final Ink FLOOR_ALT = named("floor-alt");
    public static final Ink TUFT = named("tuft");
    public static final Ink WALL = named("wall");
    public static final Ink SPECKLE = named("speckle");
    public static final Ink WALL_SIDE = named("wall-side");
    public static final Ink SHADOW = named("shadow");

    /** The pattern on a snake. In a theme that does not set it, each skin has its own. */
    public static final Ink MARKING = named("marking");

    public static final Ink EYE = named("eye");
    public static final Ink PUPIL = named("pupil");
    public static final Ink MOUTH = named("mouth");
    public static final Ink TONGUE = named("tongue");
    public static final Ink FRUIT = named("fruit");

    /** The bar on whatever a snake ran into. */
    public static final Ink IMPACT = named("impact");

    public static final Ink PALE = named("pale");
    public static final Ink OUTLINE = named("outline");

    /** Thin strokes that lie directly on the floor. */
    public static final Ink LINE = named("line");

    public static final Ink DARK = named("dark");

    /** The worlds set this colour and those after it for a board that is seen from the side. */
    public static final Ink SKY = named("sky");

    public static final Ink HILL = named("hill");
    public static final Ink SEA = named("sea");
    public static final Ink CLOUD = named("cloud");
    public static final Ink EARTH = named("earth");
    public static final Ink PEBBLE = named("pebble");
    public static final Ink TURF = named("turf");

    /** The snakes' inks are made beforehand, as every sprite of a frame asks for one. */
    private static final List<Ink> SNAKES = IntStream.rangeClosed(1, MatchSetup.PLAYERS.max())
            .mapToObj(number -> named(number == 1 ? "snake" : "snake-" + number))
            .toList();

    private static final List<Ink> SNAKE_OUTLINES =
            SNAKES.stream().map(snake -> named(snake.name + "-outline")).toList();

    public static Ink ofSnake(int snake) {
        return SNAKES.get(snake);
    }

    /** Returns the colour of a snake's outline and of its side. */
    public static Ink outlineOfSnake(int snake) {
        return SNAKE_OUTLINES.get(snake);
    }

    private static Ink named(String name) {
        return new Ink(name, Color.TRANSPARENT);
    }
}
