package snakefx.ui.board.art;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.transform.Affine;
import snakefx.content.look.Skin;
import snakefx.engine.state.EventType;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.OverlayType;
import snakefx.ui.Resources;

/**
 * A picture from {@code art/}. In the file, a cell is 100 units wide and has its centre at the origin. {@code
 * docs/architecture.md} lists the elements and attributes that are read.
 */
public final class Svg {
    private static final double UNITS_PER_CELL = 100;
    private static final Map<String, Svg> LOADED = new ConcurrentHashMap<>();

    /**
     * One element of the file.
     *
     * @param path its outline, if it has no box. With neither it is a {@code text} element
     * @param strokeWidth 0 if the outline is filled
     */
    private record Shape(
            Optional<SvgElement.Box> box,
            String path,
            Ink ink,
            double strokeWidth,
            double swing,
            Affine transform,
            SvgElement element) {}

    private final SvgElement root;
    private final List<Shape> shapes;
    private final double reach;

    private Svg(List<SvgElement> elements) {
        root = elements.get(0);
        shapes = elements.stream()
                .skip(1)
                .map(element -> new Shape(
                        element.box(),
                        element.text("d"),
                        element.ink(),
                        element.number("stroke-width", 0),
                        element.number("data-swing", 0),
                        element.transform(),
                        element))
                .toList();
        reach = -Double.parseDouble(root.text("viewBox").split(" ", -1)[0]) / UNITS_PER_CELL;
    }

    /** Returns the picture {@code art/<name>.svg}. Each file is read once. */
    public static Svg named(String name) {
        return LOADED.computeIfAbsent(name, key -> new Svg(SvgElement.readAll(Resources.url("art/" + name + ".svg"))));
    }

    public static Svg of(ItemType item) {
        return named("items/" + item.id());
    }

    public static Svg of(OverlayType overlay) {
        return named((overlay.has(OverlayType.Trait.ICON) ? "twists/" : "overlays/") + overlay.id());
    }

    public static Svg of(EventType event) {
        return named((event.force() == EventType.Force.SIGN ? "twists/" : "events/") + event.id());
    }

    /** Returns a skin's picture. Its main ink colours the body, and its shapes are the pattern on each cell. */
    public static Svg of(Skin skin) {
        return named("skins/" + skin.id());
    }

    /** Returns the width of the stripe along a skin's back, as a part of the body's width. It is 0 for none. */
    public double stripe() {
        return root.number("data-stripe", 0);
    }

    /** Returns how far from its centre the picture paints, in cells. */
    public double reach() {
        return reach;
    }

    /** Returns the one colour that stands for the picture in a cell too small for its shapes, if it names one. */
    public Optional<Ink> mainInk() {
        return root.text("class").isEmpty() ? Optional.empty() : Optional.of(root.ink());
    }

    /** Returns the factor by which an item shrinks to make room for this overlay. */
    public double itemScale() {
        return root.number("data-item-scale", 1);
    }

    /** Returns whether this overlay is drawn behind its item, and not in front of it. */
    public boolean isBehindItem() {
        return root.text("data-layer").equals("behind");
    }

    /** Returns whether this overlay stays upright when the snake that wears it turns. */
    public boolean isUpright() {
        return root.text("data-upright").equals("true");
    }

    /** Returns whether any part moves during a step. */
    public boolean swings() {
        return shapes.stream().anyMatch(shape -> shape.swing() != 0);
    }

    /** Draws the picture about the origin, one unit to a cell. */
    public void draw(Pen pen) {
        draw(pen, Pose.STILL);
    }

    public void draw(Pen pen, Pose pose) {
        pen.at(0, 0, pose.degrees(), 1 / UNITS_PER_CELL, () -> {
            for (Shape shape : shapes) {
                if (shape.swing() == 0 && shape.transform().isIdentity()) {
                    draw(shape, pen, pose);
                } else {
                    pen.at(0, 0, pose.swing() * shape.swing(), 1, () -> {
                        pen.g().transform(shape.transform());
                        draw(shape, pen, pose);
                    });
                }
            }
        });
    }

    private static void draw(Shape shape, Pen pen, Pose pose) {
        Ink ink = shape.ink().name().equals("snake") ? Ink.ofSnake(pose.snake()) : shape.ink();
        SvgElement element = shape.element();
        if (shape.box().isPresent()) {
            pen.svgBox(ink, shape.box().get(), shape.strokeWidth());
        } else if (shape.path().isEmpty()) {
            pen.at(
                    element.number("x", 0),
                    element.number("y", 0),
                    -pose.degrees(),
                    1,
                    () -> pen.text(ink, Integer.toString(pose.number()), 0, 0, element.number("font-size", 50)));
        } else {
            pen.svgPath(ink, shape.path(), shape.strokeWidth());
        }
    }

    /**
     * The values that may differ between two drawings of one picture.
     *
     * @param degrees how far the picture is turned, clockwise
     * @param swing how far its swinging parts have moved, from 0 to 1
     * @param number what its {@code text} elements show
     * @param snake whose colour the class {@code snake} takes
     */
    public record Pose(double degrees, double swing, int number, int snake) {
        public static final Pose STILL = new Pose(0, 0, 0, 0);
    }
}
