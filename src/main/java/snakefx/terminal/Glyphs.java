package snakefx.terminal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedStyle;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;

/** Draws a board as two characters a cell. Every item has characters of its own, so none depends on its colour. */
final class Glyphs {
    private static final Glyph WALL = Glyph.plain("##");
    private static final Glyph BODY = new Glyph("[]", Colour.GREEN, false);
    private static final Glyph HEAD = Glyph.bold("@@", Colour.GREEN);
    private static final Glyph OTHER_BODY = new Glyph("==", Colour.CYAN, false);
    private static final Glyph OTHER_HEAD = Glyph.bold("OO", Colour.CYAN);
    private static final Glyph DEAD_HEAD = Glyph.bold("XX", Colour.RED);
    static final Glyph DARK = Glyph.plain("//");

    private Glyphs() {}

    /** Returns the glyph of every cell that is not bare floor. */
    static Map<Cell, Glyph> of(GameView game) {
        Map<Cell, Glyph> glyphs = new LinkedHashMap<>();
        List<Overlay> overlays = game.overlays();
        game.board().walls().forEach(wall -> glyphs.put(wall, WALL));
        game.ground().forEach(ground -> glyphs.put(ground.cell(), ground.type().glyph()));
        overlays.stream()
                .filter(overlay -> overlay.type().anchor() == Anchor.FLOOR
                        && !overlay.type()
                                .glyph()
                                .apply(overlay.number())
                                .text()
                                .isBlank())
                .forEach(overlay ->
                        glyphs.put(overlay.cell(), overlay.type().glyph().apply(overlay.number())));
        // A rival that has died blocks nothing, and is not shown while the game goes on.
        List<SnakeView> snakes = game.status() == Status.PLAYING
                ? game.living().toList()
                : game.snakes().stream().filter(snake -> !snake.hasLeft()).toList();
        snakes.forEach(snake -> snake.segments()
                .forEach(segment -> glyphs.put(segment.cell(), snake.index() == 0 ? BODY : OTHER_BODY)));
        game.items().forEach(item -> glyphs.put(item.cell(), item.type().glyph()));
        layOver(glyphs, overlays, Anchor.ITEM, Anchor.BODY);
        game.living().forEach(snake -> glyphs.put(snake.head(), snake.index() == 0 ? HEAD : OTHER_HEAD));
        layOver(glyphs, overlays, Anchor.HEAD, Anchor.TAIL);
        snakes.stream().filter(snake -> !snake.alive()).forEach(snake -> glyphs.put(snake.head(), DEAD_HEAD));
        darken(
                glyphs,
                game.board(),
                overlays.stream().filter(overlay -> overlay.type().isLight()).toList());
        return glyphs;
    }

    static AttributedStyle style(Glyph glyph) {
        AttributedStyle weight = glyph.isBold()
                ? AttributedStyle.BOLD
                : glyph.equals(DARK) ? AttributedStyle.DEFAULT.faint() : AttributedStyle.DEFAULT;
        return switch (glyph.colour()) {
            case INHERIT -> weight;
            case RED -> weight.foreground(AttributedStyle.RED);
            case GREEN -> weight.foreground(AttributedStyle.GREEN);
            case YELLOW -> weight.foreground(AttributedStyle.YELLOW);
            case BLUE -> weight.foreground(AttributedStyle.BLUE);
            case MAGENTA -> weight.foreground(AttributedStyle.MAGENTA);
            case CYAN -> weight.foreground(AttributedStyle.CYAN);
        };
    }

    private static void layOver(Map<Cell, Glyph> glyphs, List<Overlay> overlays, Anchor... anchors) {
        for (Overlay overlay : overlays) {
            if (List.of(anchors).contains(overlay.type().anchor())) {
                glyphs.computeIfPresent(
                        overlay.cell(),
                        (cell, beneath) ->
                                overlay.type().glyph().apply(overlay.number()).over(beneath));
            }
        }
    }

    private static void darken(Map<Cell, Glyph> glyphs, Board board, List<Overlay> lights) {
        if (!lights.isEmpty()) {
            board.size()
                    .cells()
                    .filter(cell -> lights.stream()
                            .allMatch(light -> board.straightDistance(light.cell(), cell) > light.radius()))
                    .forEach(cell -> glyphs.put(cell, DARK));
        }
    }
}
