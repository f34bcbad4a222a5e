package snakefx.ui.board.art;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of an SVG file, with its attributes. */
record SvgElement(String tag, Map<String, String> attributes) {
    private static final Pattern TRANSFORM = Pattern.compile("(\\w+)\\(([^)]*)\\)");
    /** Returns the root and then the shapes, in the order of drawing. */
    static List<SvgElement> readAll(URL file) {
        try (InputStream in = file.openStream()) {
            XMLStreamReader xml = XMLInputFactory.newDefaultFactory().createXMLStreamReader(in);
            var elements = new ArrayList<SvgElement>();
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    var attributes = new HashMap<String, String>();
                    for (int i = 0; i < xml.getAttributeCount(); i++) {
                        attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
                    }
                    elements.add(new SvgElement(xml.getLocalName(), attributes));
                }
            }
            return elements;
        } catch (IOException | XMLStreamException e) {
            throw new IllegalStateException("cannot read " + file, e);
        }
    }

    /** Returns an attribute, or an empty string if it is missing. */
    String text(String name) {
        return attributes.getOrDefault(name, "");
    }

    double number(String name, double fallback) {
        return text(name).isEmpty() ? fallback : Double.parseDouble(text(name));
    }

    /**
     * Returns the ink that the element's class names. The element's own colour applies in a theme that does not set
     * that ink.
     */
    Ink ink() {
        return new Ink(text("class"), Color.web(text(attributes.containsKey("stroke") ? "stroke" : "fill")));
    }

    /** Returns the element's own transform, which may translate, rotate and scale. */
    Affine transform() {
        var transform = new Affine();
        TRANSFORM.matcher(text("transform")).results().forEach(step -> {
            double[] values = Arrays.copyOf(
                    Stream.of(step.group(2).split(" ", -1))
                            .mapToDouble(Double::parseDouble)
                            .toArray(),
                    3);
            switch (step.group(1)) {
                case "translate" -> transform.appendTranslation(values[0], values[1]);
                case "rotate" -> transform.appendRotation(values[0], values[1], values[2]);
                case "scale" -> transform.appendScale(values[0], values[0]);
                default -> throw new IllegalStateException("the art does not support " + step.group());
            }
        });
        return transform;
    }

    /** Returns the outline of a circle, an ellipse or a rectangle. Such a shape is quicker to draw than path data. */
    Optional<Box> box() {
        return switch (tag) {
            case "circle" -> Optional.of(ellipse(number("r", 0), number("r", 0)));
            case "ellipse" -> Optional.of(ellipse(number("rx", 0), number("ry", 0)));
            case "rect" ->
                Optional.of(new Box(
                        number("x", 0),
                        number("y", 0),
                        number("width", 0),
                        number("height", 0),
                        2 * number("rx", 0),
                        2 * number("rx", 0)));
            case "path", "text" -> Optional.empty();
            default -> throw new IllegalStateException("the art does not support <" + tag + ">");
        };
    }

    private Box ellipse(double radiusX, double radiusY) {
        return new Box(
                number("cx", 0) - radiusX,
                number("cy", 0) - radiusY,
                2 * radiusX,
                2 * radiusY,
                2 * radiusX,
                2 * radiusY);
    }

    /** A rectangle whose corners are quarters of an ellipse. */
    record Box(double x, double y, double width, double height, double arcWidth, double arcHeight) {}
}
