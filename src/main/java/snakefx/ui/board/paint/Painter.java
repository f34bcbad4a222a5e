package snakefx.ui.board.paint;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.scene.Sprite;

/** A way to draw a board. This class sets the order of drawing, and each subclass supplies the shapes. */
abstract sealed class Painter permits SmoothPainter, BlockPainter, LetterPainter {
    final BoardLook look;
    final PixelGrid grid;
    final Pen pen;
    private final DarknessPainter darkness = new DarknessPainter();

    Painter(BoardLook look, PixelGrid grid, Pen pen) {
        this.look = look;
        this.pen = pen;
        this.grid = grid;
    }

    /**
     * Returns the painter for a look. Pocket and Console tell everything apart by shape already, so they ignore the
     * option for patterns.
     */
    static Painter of(BoardLook look, PixelGrid grid, Pen pen) {
        return switch (look.theme()) {
            case POCKET -> new BlockPainter(look, grid, pen);
            case CONSOLE -> new LetterPainter(look, grid, pen);
            default ->
                SideScenery.surrounds(grid.board(), look)
                        ? new SidePainter(look, grid, pen)
                        : new SmoothPainter(look, grid, pen);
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
        paintWithoutBoard(sprites);
        if (sprites.stream().anyMatch(Sprite.Dark.class::isInstance)) {
            darkness.paint(area, sprites, pen);
        }
        // The frame is drawn after the snake, to hide what slides out of the board.
        if (area.touchesRim(grid)) {
            frame(new FrameArt(pen, grid, area));
        }
        // From the side a board is open below, where things fall out of it.
        if (grid.board().isSideView() && area.bottom() == grid.rows()) {
            pen.rect(Ink.FLOOR, area.left(), grid.rows(), area.right() - area.left(), 1);
        }
        for (Sprite sprite : sprites) {
            if (sprite instanceof Sprite.Impact impact) {
                impact(impact);
            }
        }
    }

    final void paintWithoutBoard(List<Sprite> sprites) {
        beneath(sprites);
        sprites.forEach(this::sprite);
    }

    void floor(Cell cell) {
        if ((cell.x() + cell.y()) % 2 == 1) {
            pen.rect(Ink.FLOOR_ALT, cell.x(), cell.y(), 1, 1);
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

    /** Draws the pattern of a snake's skin. It keeps its place on the ground, so a body at rest needs no painting. */
    final void pattern(Sprite.Body body, double width) {
        Svg skin = Svg.of(look.skin(body.snake()));
        if (skin.stripe() > 0) {
            new BodyOutline(body, skin.stripe(), 0)
                    .fill(pen, new Ink(Ink.MARKING.name(), pen.palette().colour(Ink.PALE)), 0);
        } else if (body.hasMiddle()) {
            pen.at(body.middleX(), body.middleY(), body.middleDegrees(), width, () -> skin.draw(pen));
        }
    }

    void tip(Sprite.TailTip tip) {}

    /** Draws what lies beneath the sprites, such as their shadows. */
    void beneath(List<Sprite> sprites) {}

    void spark(Sprite.Spark spark) {
        pen.square(spark.ink(), spark.x(), spark.y(), spark.size() * 0.8);
    }

    void frame(FrameArt art) {
        art.paint();
    }

    private void ground(CellArea area) {
        pen.rect(Ink.FLOOR, area.left(), area.top(), area.right() - area.left(), area.bottom() - area.top());
        // The rows go upwards, so that a wall is drawn after the shadow that it casts on the floor below it.
        for (int y = area.bottom() - 1; y >= area.top(); y--) {
            for (int x = area.left(); x < area.right(); x++) {
                var cell = new Cell(x, y);
                floor(cell);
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
        } else if (sprite instanceof Sprite.Squashed it) {
            pen.at(it.x(), it.y(), 0, 1, () -> {
                pen.g().scale(it.across(), it.down());
                it.picture().draw(pen);
            });
        } else if (sprite instanceof Sprite.JumpMarker marker) {
            pen.at(marker.x(), marker.y(), marker.way().dy() * 90, 1, () -> pen.oval(Ink.LINE, 0, 0, 0.15, 0.5));
        } else if (sprite instanceof Sprite.TailTip tip) {
            tip(tip);
        } else if (sprite instanceof Sprite.Head head) {
            head(head);
        } else if (sprite instanceof Sprite.Spark spark) {
            spark(spark);
        } else if (sprite instanceof Sprite.Points points) {
            pen.at(points.x(), points.y(), 0, points.scale(), () -> {
                pen.textOutline(Ink.OUTLINE, 0.16, "+" + points.points(), 0, 0, 0.6);
                pen.text(Ink.PALE, "+" + points.points(), 0, 0, 0.6);
            });
        } else if (sprite instanceof Sprite.Cursor cursor) {
            pen.outline(Ink.OUTLINE, 0.16, cursor.x(), cursor.y(), 0.84);
            pen.outline(Ink.PALE, 0.08, cursor.x(), cursor.y(), 0.84);
        }
    }

    private void impact(Sprite.Impact impact) {
        double depth = Math.min(0.5, Math.max(0.25, grid.rimInCells()));
        pen.at(
                impact.x(),
                impact.y(),
                impact.heading().degrees(),
                1,
                () -> pen.roundRect(Ink.IMPACT, 0, -0.7, depth, 1.4, depth / 3));
    }
}
