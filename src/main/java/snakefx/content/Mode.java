package snakefx.content;

import java.util.List;
import snakefx.common.IdentifiedEnum;
import snakefx.content.level.Layout;
import snakefx.content.look.Theme;
import snakefx.engine.Rules;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Start;

/** A game mode: a set of default options, with its own start and its own way of supplying apples. */
public enum Mode implements IdentifiedEnum {
    CLASSIC(17, 15, Edges.SOLID, 5, 1, 3, Theme.MEADOW),
    MEADOW(16, 5, Edges.SOLID, 2, 1, 2, Theme.MEADOW),
    WRAP(20, 12, Edges.WRAP, 5, 1, 3, Theme.CONSOLE),
    ORCHARD(30, 20, Edges.WRAP, 6, 5, 5, Theme.ORCHARD),
    POCKET(20, 11, Edges.SOLID, 5, 1, 3, Theme.POCKET);

    private final int width;
    private final int height;
    private final Edges edges;
    private final int speed;
    private final int apples;
    private final int length;
    private final Theme theme;

    Mode(int width, int height, Edges edges, int speed, int apples, int length, Theme theme) {

        this.width = width;
        this.height = height;
        this.edges = edges;
        this.speed = speed;
        this.apples = apples;
        this.length = length;
        this.theme = theme;
    }

    public Size size() {
        return new Size(width, height);
    }

    public Edges edges() {
        return edges;
    }

    public int speed() {
        return speed;
    }

    public int apples() {
        return apples;
    }

    public Theme theme() {
        return theme;
    }

    int length() {
        return length;
    }

    Layout layOut(Size size) {
        return new Layout(Board.open(size, edges), List.of(start(size)), List.of(), firstApples(size));
    }

    Rules.Apples appleRules(int count, List<Cell> first, int chosenSpeed) {
        return new Rules.Apples(
                count,
                first,
                this == POCKET ? chosenSpeed : 1,
                this == ORCHARD ? Rules.Refill.SLOWLY : Rules.Refill.AT_ONCE);
    }

    private Start start(Size size) {
        int middle = size.height() / 2;
        return switch (this) {
            case CLASSIC, WRAP -> headingRight(Math.max(2, size.width() / 4), middle);
            case MEADOW -> headingRight(3, middle);
            case ORCHARD -> headingRight(5, 1);
            case POCKET -> new Start.Anywhere(2, length, 3);
        };
    }

    private Start headingRight(int x, int y) {
        return Start.straight(new Cell(x, y), Direction.RIGHT, length);
    }

    private List<Cell> firstApples(Size size) {
        int middle = size.height() / 2;
        return switch (this) {
            case CLASSIC -> List.of(new Cell(3 * size.width() / 4, middle));
            case MEADOW -> List.of(new Cell(Math.min(11, size.width() - 1), middle));
            case WRAP, ORCHARD, POCKET -> List.of();
        };
    }
}
