package snakefx.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snakefx.cli.KeyScript;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelReader;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/** Games that are drawn in the level format, before and after. */
public final class AsciiGame {
    private AsciiGame() {}

    public static Setup setup(String drawing) {
        return Setup.of(Mode.CLASSIC, LevelReader.parse(drawing, "test")).withSeed(1);
    }

    public static Game board(String drawing) {
        return new Game(setup(drawing).rules(), 1);
    }

    /** Returns a game in which no apple falls, unless a twist asks for one. */
    public static Game withoutApples(String drawing) {
        Rules rules = setup(drawing).rules();
        return withoutApples(rules, rules.twists());
    }

    /** Returns such a game with other twists than those of its rules. */
    public static Game withoutApples(Rules rules, List<TwistSpec> twists) {
        var none = new Rules.Apples(0, List.of(), 1, Rules.Refill.AT_ONCE);
        return new Game(
                new Rules(rules.board(), rules.starts(), rules.items(), rules.stepMillis(), none, rules.goal(), twists),
                1);
    }

    public static Game board(TwistType twist, String drawing) {
        return board("; twists: " + twist.id() + "\n" + drawing);
    }

    public static Game play(Game game, String keys) {
        new KeyScript(keys).play(key -> game.steer(0, key), game::step);
        return game;
    }

    public static String drawing(GameView game) {
        Size size = game.board().size();
        char[] marks = ".".repeat(size.area()).toCharArray();
        game.board().walls().forEach(cell -> marks[size.indexOf(cell)] = '#');
        Stream.concat(game.ground().stream(), game.items().stream())
                .forEach(item -> marks[size.indexOf(item.cell())] = mark(item));
        for (SnakeView snake :
                game.snakes().stream().filter(it -> !it.hasLeft()).toList()) {
            char mark = '@';
            for (Segment segment : snake.segments()) {
                marks[size.indexOf(segment.cell())] = mark;
                mark = arrow(segment.entered());
            }
            marks[size.indexOf(snake.head())] = '@';
        }
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < size.height(); y++) {
            rows.add(new String(marks, y * size.width(), size.width()) + "\n");
        }
        return String.join("", rows);
    }

    private static char mark(Item item) {
        return switch (item.type().id()) {
            case "apple" -> item.tag("pair") == 0 ? '*' : (char) ('0' + item.tag("pair"));
            case "sprout" -> ',';
            case "bramble", "wilted-bramble" -> '&';
            case "mortar", "stone" -> 'O';
            case "cracked-stone" -> 'o';
            case "block" -> 'X';
            case "block-1" -> 'a';
            case "block-2" -> 'b';
            case "block-3" -> 'c';
            case "water" -> 'W';
            case "chest" -> 'C';
            case "exit" -> 'e';
            default -> item.type().mark();
        };
    }

    private static char arrow(Direction direction) {
        return ">v<^".charAt(direction.ordinal());
    }

    public static List<Cell> signs(GameView game, String id) {
        return game.overlays().stream()
                .filter(sign -> sign.type().id().equals(id))
                .map(Overlay::cell)
                .toList();
    }

    public static List<Cell> pieces(GameView game, String id) {
        return game.itemsAndGround()
                .filter(item -> item.type().id().equals(id))
                .map(Item::cell)
                .toList();
    }
}
