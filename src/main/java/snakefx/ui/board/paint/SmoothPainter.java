package snakefx.ui.board.paint;

import java.util.List;
import java.util.function.IntFunction;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Rng;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.scene.Sprite;

/** Paints with round, shaded shapes. */
sealed class SmoothPainter extends Painter permits SidePainter {
    private static final double OUTLINE = 0.05;

    /** One cell of floor in this many has a tuft of grass. */
    private static final int CELLS_PER_TUFT = 17;

    private final Svg fruitArt;
    private final WallArt walls;
    private final double sideDrop;
    private final double shadowDrop;

    SmoothPainter(BoardLook look, PixelGrid grid, Pen pen) {
        super(look, grid, pen);
        fruitArt = Svg.named(look.theme() == Theme.ORCHARD ? "items/orange" : "items/apple");
        walls = new WallArt(pen, grid);
        sideDrop = grid.snap(0.06);
        shadowDrop = grid.snap(0.15);
    }

    @Override
    void floor(Cell cell) {
        super.floor(cell);
        if (look.theme().isWorld() && new Rng(cell.hashCode()).nextInt(CELLS_PER_TUFT) == 0) {
            for (int blade = -1; blade <= 1; blade++) {
                pen.line(
                        Ink.TUFT,
                        0.045,
                        cell.x() + 0.5 + 0.1 * blade,
                        cell.y() + 0.62,
                        cell.x() + 0.5 + 0.15 * blade,
                        cell.y() + (blade == 0 ? 0.4 : 0.47));
            }
        }
        Cell above = cell.towards(Direction.UP, 1);
        if (grid.board().walls().contains(above)) {
            walls.shadow(above);
        } else if (cell.y() == 0 && grid.board().edges() == Edges.SOLID) {
            pen.rect(Ink.SHADOW, cell.x(), 0, 1, grid.snap(0.12));
        }
    }

    @Override
    void wall(Cell cell) {
        walls.shadow(cell);
        walls.paint(cell);
    }

    /** Draws all shadows and then all outlines, so that none lies on another part of a snake. */
    @Override
    void beneath(List<Sprite> sprites) {
        for (Sprite sprite : sprites) {
            silhouette(sprite, snake -> Ink.SHADOW, shadowDrop, 0);
            if (sprite instanceof Sprite.Fruit fruit) {
                pen.at(fruit.x(), fruit.y(), 0, fruit.scale(), () -> pen.oval(Ink.SHADOW, 0, 0.41, 0.3, 0.08));
            }
        }
        sprites.forEach(sprite -> silhouette(sprite, Ink::outlineOfSnake, sideDrop / 2, OUTLINE + sideDrop / 2));
    }

    @Override
    void fruitShape() {
        if (look.hasPatterns()) {
            pen.disc(Ink.LINE, 0, 0.04, 0.45);
        }
        fruitArt.draw(pen);
        if (look.hasPatterns()) {
            pen.line(Ink.FLOOR, 0.1, -0.2, 0.06, 0.2, 0.06);
            pen.line(Ink.FLOOR, 0.1, 0, -0.12, 0, 0.25);
        }
    }

    @Override
    void body(Sprite.Body body) {
        new BodyOutline(body, 1, 0).fill(pen, Ink.ofSnake(body.snake()), 0);
        if (look.theme().isWorld() || look.hasPatterns() || body.snake() > 0) {
            pattern(body, body.widths().middle());
        }
    }

    @Override
    void tip(Sprite.TailTip tip) {
        pen.disc(Ink.ofSnake(tip.snake()), tip.x(), tip.y(), tip.width() / 2);
    }

    @Override
    void head(Sprite.Head head) {
        pen.at(head.x(), head.y(), head.facing(), 1, new HeadArt(pen, head.face(), head.snake())::paint);
    }

    @Override
    void spark(Sprite.Spark spark) {
        pen.disc(spark.ink(), spark.x(), spark.y(), spark.size() / 2);
    }

    /** Fills the shape of a part of a snake, moved down and made wider. Other sprites have no silhouette. */
    private void silhouette(Sprite sprite, IntFunction<Ink> inkOfSnake, double drop, double wider) {
        if (sprite instanceof Sprite.Body body) {
            new BodyOutline(body, 1, wider).fill(pen, inkOfSnake.apply(body.snake()), drop);
        } else if (sprite instanceof Sprite.TailTip tip) {
            pen.disc(inkOfSnake.apply(tip.snake()), tip.x(), tip.y() + drop, (tip.width() + wider) / 2);
        } else if (sprite instanceof Sprite.Head head) {
            pen.disc(inkOfSnake.apply(head.snake()), head.x(), head.y() + drop, HeadArt.RADIUS + wider / 2);
        }
    }
}
