package snakefx.ui.board.paint;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.scene.Sprite;

/** A way to draw a board. This class sets the order of drawing, and each subclass supplies the shapes. */
abstract sealed class Painter permits SmoothPainter, BlockPainter, LetterPainter {
    final Pen pen;
    final PixelGrid grid;

    Painter(Pen pen, PixelGrid grid) {
        this.pen = pen;
        this.grid = grid;
    }

    /**
     * Returns the painter for a look. Pocket and Console tell everything apart by shape already, so they ignore the
     * option for patterns.
     */
    static Painter of(TiledCanvas.Look look, Pen pen) {
        PixelGrid grid = look.grid();
        if (grid.tiny()) {
            return new BlockPainter(pen, grid);
        }
        return switch (look.theme()) {
            case MEADOW, DUNES, POND, FROST, NIGHT, HIGH_CONTRAST ->
                new SmoothPainter(pen, grid, Svg.named("items/apple"), look.patterns());
            case ORCHARD -> new SmoothPainter(pen, grid, Svg.named("items/orange"), look.patterns());
            case POCKET -> new BlockPainter(pen, grid);
            case CONSOLE -> new LetterPainter(pen, grid);
        };
    }

    /**
     * Paints an area of the board. {@code ghostPainter} is of the same kind with a faded palette, and draws the
     * ghosts.
     */
    final void paint(CellArea area, List<Sprite> sprites, Painter ghostPainter) {
        ground(area);
        for (Sprite sprite : sprites) {
            if (sprite instanceof Sprite.Ghost ghost) {
                ghostPainter.sprite(ghost.part());
            }
        }
        sprites.forEach(this::shadow);
        sprites.forEach(this::sprite);
        if (sprites.stream().anyMatch(Sprite.Dark.class::isInstance)) {
            DarknessPainter.paint(area, sprites, pen);
        }
        // The frame is drawn after the snake, to hide what slides out of the board.
        if (area.touchesRim(grid)) {
            frame();
        }
        for (Sprite sprite : sprites) {
            if (sprite instanceof Sprite.Impact impact) {
                impact(impact);
            }
        }
    }

    abstract void wall(Cell cell);

    /** Draws a fruit about the origin. */
    abstract void fruitShape();

    abstract void body(Sprite.Body body);

    abstract void head(Sprite.Head head);

    void fruit(Sprite.Fruit fruit) {
        pen.at(fruit.x(), fruit.y(), 0, fruit.scale(), this::fruitShape);
    }

    void art(Sprite.Art art) {
        pen.at(art.x(), art.y(), 0, art.scale(), () -> art.picture().draw(pen, art.pose()));
    }

    final void markings(Sprite.Body body, double width) {
        if (body.hasMiddle()) {
            pen.at(
                    body.middleX(),
                    body.middleY(),
                    body.middleDegrees(),
                    1,
                    () -> Markings.paint(pen, body.snake(), width));
        }
    }

    void tip(Sprite.TailTip tip) {}

    void shadow(Sprite sprite) {}

    void spark(Sprite.Spark spark) {
        pen.square(spark.ink(), spark.x(), spark.y(), spark.size() * 0.8);
    }

    void frame() {
        new FrameArt(pen, grid).paint();
    }

    private void ground(CellArea area) {
        pen.rect(Ink.FLOOR, area.left(), area.top(), area.right() - area.left(), area.bottom() - area.top());
        for (int y = area.top(); y < area.bottom(); y++) {
            for (int x = area.left(); x < area.right(); x++) {
                if ((x + y) % 2 == 1 && !grid.tiny()) {
                    pen.rect(Ink.FLOOR_ALT, x, y, 1, 1);
                }
                var cell = new Cell(x, y);
                if (grid.board().walls().contains(cell)) {
                    wall(cell);
                }
            }
        }
    }

    private void sprite(Sprite sprite) {
        if (sprite instanceof Sprite.Body body) {
            body(body);
        } else if (sprite instanceof Sprite.Fruit fruit) {
            fruit(fruit);
        } else if (sprite instanceof Sprite.Art art) {
            art(art);
        } else if (sprite instanceof Sprite.JumpMarker marker) {
            pen.at(marker.x(), marker.y(), marker.way().dy() * 90, 1, () -> pen.oval(Ink.LINE, 0, 0, 0.15, 0.5));
        } else if (sprite instanceof Sprite.TailTip tip) {
            tip(tip);
        } else if (sprite instanceof Sprite.Head head) {
            head(head);
        } else if (sprite instanceof Sprite.Spark spark) {
            spark(spark);
        } else if (sprite instanceof Sprite.Cursor cursor) {
            pen.outline(Ink.OUTLINE, 0.16, cursor.x(), cursor.y(), 0.84);
            pen.outline(Ink.PALE, 0.08, cursor.x(), cursor.y(), 0.84);
        }
    }

    private void impact(Sprite.Impact impact) {
        Direction way = impact.heading();
        double depth = Math.min(0.5, Math.max(0.25, grid.rimInCells()));
        double degrees = Math.toDegrees(Math.atan2(way.dy(), way.dx()));
        pen.at(impact.x(), impact.y(), degrees, 1, () -> pen.roundRect(Ink.IMPACT, 0, -0.7, depth, 1.4, depth / 3));
    }
}
