package snakefx.ui.board.paint;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snakefx.engine.grid.Direction;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Sprite;

/** The outline of a snake inside one cell: a band of changing width, straight or round a quarter circle. */
final class BodyOutline {
    private static final int ARC_STEPS = 10;
    private static final int STRAIGHT_STEPS = 4;

    /** A line across the band. */
    private record CrossSection(double innerX, double innerY, double outerX, double outerY) {}

    private final Sprite.Body body;
    private final double scale;
    private final double wider;
    private final List<CrossSection> sections = new ArrayList<>();

    /** Creates an outline whose width is the body's times {@code scale}, plus {@code wider}. */
    BodyOutline(Sprite.Body body, double scale, double wider) {
        this.body = body;
        this.scale = scale;
        this.wider = wider;
        if (body.in() == body.out()) {
            straight(body.from(), body.to(), body.in(), body.in().clockwise());
        } else {
            straight(body.from(), -body.radius(), body.in(), body.out());
            bend();
            straight(body.radius(), body.to(), body.out(), body.in().opposite());
        }
    }

    /** Fills the outline, moved down by {@code drop}. */
    void fill(Pen pen, Ink ink, double drop) {
        double x = body.x();
        double y = body.y() + drop;
        if (body.in() == body.out() && sections.size() == 2) {
            // Most of a body is plain rectangles, which take much less time than paths where there is no graphics card.
            CrossSection first = sections.get(0);
            CrossSection last = sections.get(1);
            pen.rect(
                    ink,
                    x + Math.min(first.innerX(), last.outerX()),
                    y + Math.min(first.innerY(), last.outerY()),
                    Math.abs(first.innerX() - last.outerX()),
                    Math.abs(first.innerY() - last.outerY()));
        } else {
            trace(pen.g(), x, y);
            pen.fillPath(ink);
        }
    }

    private void trace(GraphicsContext g, double x, double y) {
        g.beginPath();
        g.moveTo(x + sections.get(0).outerX(), y + sections.get(0).outerY());
        for (CrossSection section : sections) {
            g.lineTo(x + section.innerX(), y + section.innerY());
        }
        for (int i = sections.size() - 1; i > 0; i--) {
            g.lineTo(x + sections.get(i).outerX(), y + sections.get(i).outerY());
        }
        g.closePath();
    }

    private void straight(double from, double to, Direction along, Direction inwards) {
        Sprite.Widths widths = body.widths();
        int steps = widths.start() == widths.middle() && widths.middle() == widths.end() ? 1 : STRAIGHT_STEPS;
        for (int i = 0; from < to && i <= steps; i++) {
            double place = from + (to - from) * i / steps;
            double half = halfWidthAt(place);
            addSection(along.dx() * place, along.dy() * place, inwards.dx(), inwards.dy(), half, half);
        }
    }

    private void bend() {
        Direction in = body.in();
        Direction out = body.out();
        double radius = body.radius();
        for (int i = 0; i <= ARC_STEPS; i++) {
            double part = (double) i / ARC_STEPS;
            double cos = Math.cos(part * Math.PI / 2);
            double sin = Math.sin(part * Math.PI / 2);
            double inwardX = out.dx() * cos - in.dx() * sin;
            double inwardY = out.dy() * cos - in.dy() * sin;
            double half = halfWidthAt(radius * (2 * part - 1));
            // The inner side stops at the bend's centre, where it would otherwise fold over and leave a hole.
            addSection(
                    (out.dx() - in.dx() - inwardX) * radius,
                    (out.dy() - in.dy() - inwardY) * radius,
                    inwardX,
                    inwardY,
                    Math.min(half, radius),
                    half);
        }
    }

    private void addSection(double x, double y, double inwardX, double inwardY, double inner, double outer) {
        sections.add(
                new CrossSection(x + inwardX * inner, y + inwardY * inner, x - inwardX * outer, y - inwardY * outer));
    }

    private double halfWidthAt(double place) {
        return (scale * body.widths().at((place - body.from()) / (body.to() - body.from())) + wider) / 2;
    }
}
