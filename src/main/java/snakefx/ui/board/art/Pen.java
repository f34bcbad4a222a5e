package snakefx.ui.board.art;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** A canvas and a palette together, with the few shapes that the art is made of. One unit is one cell. */
public record Pen(GraphicsContext g, Palette palette) {
    /** Text is laid out at this size and then scaled, since a cell is only one unit high. */
    private static final int LAYOUT_FONT_SIZE = 100;

    public void rect(Ink ink, double x, double y, double width, double height) {
        g.setFill(palette.colour(ink));
        g.fillRect(x, y, width, height);
    }

    public void roundRect(Ink ink, double x, double y, double width, double height, double radius) {
        g.setFill(palette.colour(ink));
        g.fillRoundRect(x, y, width, height, 2 * radius, 2 * radius);
    }

    public void square(Ink ink, double centreX, double centreY, double side) {
        rect(ink, centreX - side / 2, centreY - side / 2, side, side);
    }

    public void oval(Ink ink, double centreX, double centreY, double radiusX, double radiusY) {
        g.setFill(palette.colour(ink));
        g.fillOval(centreX - radiusX, centreY - radiusY, 2 * radiusX, 2 * radiusY);
    }

    public void disc(Ink ink, double centreX, double centreY, double radius) {
        oval(ink, centreX, centreY, radius, radius);
    }

    public void line(Ink ink, double width, double x1, double y1, double x2, double y2) {
        strokeWith(ink, width);
        g.strokeLine(x1, y1, x2, y2);
    }

    public void outline(Ink ink, double width, double centreX, double centreY, double side) {
        strokeWith(ink, width);
        g.strokeRect(centreX - side / 2, centreY - side / 2, side, side);
    }

    /** Fills a rectangle whose corners each have a radius of their own, clockwise from the top left. */
    public void roundRect(Ink ink, double x, double y, double width, double height, double[] radii) {
        g.beginPath();
        g.moveTo(x + width / 2, y);
        g.arcTo(x + width, y, x + width, y + height, radii[1]);
        g.arcTo(x + width, y + height, x, y + height, radii[2]);
        g.arcTo(x, y + height, x, y, radii[3]);
        g.arcTo(x, y, x + width, y, radii[0]);
        g.closePath();
        fillPath(ink);
    }

    public void text(Ink ink, String text, double centreX, double centreY, double size) {
        inFont(centreX, centreY, size, () -> {
            g.setFill(palette.colour(ink));
            g.fillText(text, 0, 0);
        });
    }

    /** Draws a line along the edges of a text. The text that is then drawn over it has an outline. */
    public void textOutline(Ink ink, double width, String text, double centreX, double centreY, double size) {
        inFont(centreX, centreY, size, () -> {
            strokeWith(ink, width * LAYOUT_FONT_SIZE / size);
            g.strokeText(text, 0, 0);
        });
    }

    /** Strokes a start point followed by cubic curves, of three points each. */
    public void strokeCurve(Ink ink, double width, double... points) {
        trace(points);
        strokeWith(ink, width);
        g.stroke();
    }

    /** Fills SVG path data, or strokes it if {@code strokeWidth} is above 0. */
    void svgPath(Ink ink, String path, double strokeWidth) {
        g.beginPath();
        g.appendSVGPath(path);
        if (strokeWidth > 0) {
            strokeWith(ink, strokeWidth);

            g.stroke();
        } else {
            fillPath(ink);
        }
    }

    /** Fills a box of an SVG file, or strokes it if {@code strokeWidth} is above 0. */
    void svgBox(Ink ink, SvgElement.Box box, double strokeWidth) {
        if (strokeWidth > 0) {
            strokeWith(ink, strokeWidth);
            g.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), box.arcWidth(), box.arcHeight());
        } else {
            g.setFill(palette.colour(ink));
            g.fillRoundRect(box.x(), box.y(), box.width(), box.height(), box.arcWidth(), box.arcHeight());
        }
    }

    public void fillPath(Ink ink) {
        g.setFill(palette.colour(ink));
        g.fill();
    }

    /** Draws about another origin, turned and scaled. */
    public void at(double x, double y, double degrees, double scale, Runnable drawing) {
        g.save();
        g.translate(x, y);
        g.rotate(degrees);
        g.scale(scale, scale);
        drawing.run();
        g.restore();
    }

    private void strokeWith(Ink ink, double width) {
        g.setStroke(palette.colour(ink));
        g.setLineWidth(width);
        g.setLineCap(StrokeLineCap.ROUND);
        g.setLineJoin(StrokeLineJoin.ROUND);
    }

    private void inFont(double centreX, double centreY, double size, Runnable drawing) {
        at(centreX, centreY, 0, size / LAYOUT_FONT_SIZE, () -> {
            g.setFont(Font.font("Inter", FontWeight.BOLD, LAYOUT_FONT_SIZE));
            g.setTextAlign(TextAlignment.CENTER);
            g.setTextBaseline(VPos.CENTER);
            drawing.run();
        });
    }

    private void trace(double... points) {
        g.beginPath();
        g.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 6) {
            g.bezierCurveTo(points[i], points[i + 1], points[i + 2], points[i + 3], points[i + 4], points[i + 5]);
        }
    }
}
