package snakefx.terminal;

import static org.jline.utils.AttributedStyle.BLUE;
import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.YELLOW;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jline.utils.AttributedStyle;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;

/** A board as two characters a cell. Each kind of thing has its own, so none needs its colour. */
final class Glyphs {
    private static final List<Integer> PAIR_COLOURS = List.of(CYAN, YELLOW, MAGENTA, BLUE, RED);

    record Glyph(String text, AttributedStyle style) {}

    private Glyphs() {}

    /** Bare floor is left out. */
    static Map<Cell, Glyph> of(GameView game) {
        Map<Cell, Glyph> glyphs = new LinkedHashMap<>();
        game.board().walls().forEach(wall -> glyphs.put(wall, new Glyph("##", DEFAULT)));
        for (SnakeView snake : game.snakes()) {
            snake.segments().forEach(segment -> glyphs.put(segment.cell(), new Glyph("[]", DEFAULT.foreground(GREEN))));
        }
        game.items().forEach(thing -> glyphs.put(thing.cell(), of(thing)));
        List<Overlay> signs = game.overlays();
        signs.stream().filter(sign -> sign.kind() == Overlay.Kind.HOLE).forEach(sign -> put(sign, glyphs));
        game.living().forEach(snake -> glyphs.put(snake.head(), new Glyph("@@", BOLD.foreground(GREEN))));
        signs.stream()
                .filter(sign -> sign.kind() != Overlay.Kind.HOLE)
                .sorted(Comparator.comparing(sign -> sign.kind() == Overlay.Kind.DIZZINESS))
                .forEach(sign -> put(sign, glyphs));
        game.snakes().stream()
                .filter(snake -> !snake.alive())
                .forEach(snake -> glyphs.put(snake.head(), new Glyph("XX", BOLD.foreground(RED))));
        darken(game.board(), signs, glyphs);
        return glyphs;
    }

    private static Glyph of(Item thing) {
        return switch (thing.kind()) {
            case APPLE -> apple(thing);
            case TOADSTOOL -> new Glyph("!!", BOLD.foreground(MAGENTA));
            case CREATURE ->
                new Glyph(
                        String.format(Locale.ROOT, "%02d", thing.number()),
                        BOLD.foreground(YELLOW).inverse());
            case SPROUT -> new Glyph("..", DEFAULT.foreground(MAGENTA));
            case BRAMBLE -> new Glyph("**", BOLD.foreground(MAGENTA));
            case WILTED_BRAMBLE -> new Glyph("*'", DEFAULT.foreground(MAGENTA));
            case MORTAR -> new Glyph("{}", DEFAULT.foreground(CYAN));
            case STONE -> new Glyph("%%", DEFAULT);
            case CRACKED_STONE -> new Glyph("%:", DEFAULT);
            case BLOCK -> new Glyph("##", BOLD);
        };
    }

    /** A pair is a letter: a capital for each of the first 26, and then a small one. */
    private static Glyph apple(Item apple) {
        int pair = apple.number() - 1;
        if (pair < 0) {
            return new Glyph(apple.flies() ? "><" : "()", BOLD.foreground(RED));
        }
        char letter = (char) ((pair / 26 % 2 == 0 ? 'A' : 'a') + pair % 26);
        char second = pair >= 52 ? '\'' : apple.flies() ? '<' : ')';
        return new Glyph("" + letter + second, BOLD.foreground(PAIR_COLOURS.get(pair % PAIR_COLOURS.size())));
    }

    private static void put(Overlay sign, Map<Cell, Glyph> glyphs) {
        glyphs.computeIfPresent(sign.cell(), (cell, under) -> switch (sign.kind()) {
            case HOLE -> new Glyph("::", under.style());
            case SLEEPING_HEAD -> new Glyph("zz", BOLD.foreground(GREEN));
            case HALO -> new Glyph("@o", BOLD.foreground(YELLOW));
            case STREAKS -> new Glyph("@=", under.style());
            case DIZZINESS -> new Glyph("?" + sign.number() % 10, BOLD.foreground(MAGENTA));
            case LAMP -> under;
        });
    }

    private static void darken(Board board, List<Overlay> signs, Map<Cell, Glyph> glyphs) {
        List<Overlay> lamps =
                signs.stream().filter(sign -> sign.kind() == Overlay.Kind.LAMP).toList();
        if (!lamps.isEmpty()) {
            board.size()
                    .cells()
                    .filter(cell -> lamps.stream()
                            .allMatch(lamp -> board.beeline(lamp.cell(), cell) > Overlay.radius(lamp.number())))
                    .forEach(cell -> glyphs.put(cell, new Glyph("//", DEFAULT.faint())));
        }
    }
}
