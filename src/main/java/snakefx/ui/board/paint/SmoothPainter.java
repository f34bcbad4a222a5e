package snakefx.ui.board.paint;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.scene.Sprite;

/** Paints with round, shaded shapes. */
final class SmoothPainter extends Painter {
    private static final double SHADOW_DROP = 0.08;
    private static final double HEAD_RADIUS = 0.39;
    private static final double[] EYE_SIDES = {-0.28, 0.28};
    private static final double EYE_BACK = -0.16;

    private final Svg fruitArt;
    private final boolean patterns;

    SmoothPainter(Pen pen, PixelGrid grid, Svg fruitArt, boolean patterns) {
        super(pen, grid);
        this.fruitArt = fruitArt;
        this.patterns = patterns;
    }

    /** Draws a wall. Walls join up, and show a side only where there is floor below. */
    @Override
    void wall(Cell cell) {
        pen.rect(Ink.WALL, cell.x(), cell.y(), 1, 1);
        Cell below = cell.towards(Direction.DOWN, 1);
        if (below.y() < grid.rows() && !grid.board().walls().contains(below)) {
            double side = grid.snap(0.18);
            pen.rect(Ink.WALL_SIDE, cell.x(), below.y() - side, 1, side);
        }
    }

    @Override
    void shadow(Sprite sprite) {
        if (sprite instanceof Sprite.Body body) {
            new BodyOutline(body).trace(pen.g(), SHADOW_DROP);
            pen.fillPath(Ink.SHADOW);
        } else if (sprite instanceof Sprite.TailTip tip) {
            pen.disc(Ink.SHADOW, tip.x(), tip.y() + SHADOW_DROP, tip.width() / 2);
        } else if (sprite instanceof Sprite.Head head) {
            pen.disc(Ink.SHADOW, head.x(), head.y() + SHADOW_DROP, HEAD_RADIUS);
        } else if (sprite instanceof Sprite.Fruit fruit) {
            pen.at(fruit.x(), fruit.y(), 0, fruit.scale(), () -> pen.oval(Ink.SHADOW, 0, 0.41, 0.3, 0.08));
        }
    }

    @Override
    void fruitShape() {
        if (patterns) {
            pen.disc(Ink.LINE, 0, 0.04, 0.45);
        }
        fruitArt.draw(pen);
        if (patterns) {
            pen.line(Ink.MARKING, 0.1, -0.2, 0.06, 0.2, 0.06);
            pen.line(Ink.MARKING, 0.1, 0, -0.12, 0, 0.25);
        }
    }

    @Override
    void body(Sprite.Body body) {
        new BodyOutline(body).trace(pen.g(), 0);
        pen.fillPath(Ink.ofSnake(body.snake()));
        if (patterns || body.snake() > 0) {
            markings(body, body.widths().middle());
        }
    }

    @Override
    void tip(Sprite.TailTip tip) {
        pen.disc(Ink.ofSnake(tip.snake()), tip.x(), tip.y(), tip.width() / 2);
    }

    @Override
    void head(Sprite.Head head) {
        pen.at(head.x(), head.y(), head.facing(), 1, () -> {
            pen.oval(Ink.ofSnake(head.snake()), 0, 0, 0.45, HEAD_RADIUS);
            for (double side : EYE_SIDES) {
                pen.disc(Ink.PUPIL, 0.29, side * 0.42, 0.028);
                pen.at(EYE_BACK, side, head.gaze(), 1, () -> eye(head));
            }
        });
    }

    @Override
    void spark(Sprite.Spark spark) {
        pen.disc(spark.ink(), spark.x(), spark.y(), spark.size() / 2);
    }

    private void eye(Sprite.Head head) {
        pen.disc(Ink.ofSnake(head.snake()), 0, 0, 0.22);
        pen.disc(Ink.EYE, 0, 0, 0.165);
        if (head.dead()) {
            pen.line(Ink.PUPIL, 0.055, -0.07, -0.07, 0.07, 0.07);
            pen.line(Ink.PUPIL, 0.055, -0.07, 0.07, 0.07, -0.07);
        } else {
            pen.disc(Ink.PUPIL, 0.065, 0, 0.09);
        }
    }
}
