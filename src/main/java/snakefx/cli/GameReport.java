package snakefx.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.replay.Recording;

/** How a game stands, for scripts. Both forms are part of the command line's promise. */
final class GameReport {
    private GameReport() {}

    static void print(Recording run, boolean json, PrintWriter out) {
        if (json) {
            JsonOutput.print(json(run.game(), run.seed()), out);
        } else {
            lines(run.game()).forEach(out::println);
        }
        out.flush();
    }

    private static List<String> lines(GameView game) {
        Size size = game.board().size();
        char[] marks = " ".repeat(size.area()).toCharArray();
        walls(game).forEach(cell -> marks[size.indexOf(cell)] = '#');
        others(game).forEach(thing -> marks[size.indexOf(thing.cell())] = mark(thing.kind()));
        game.apples().forEach(cell -> marks[size.indexOf(cell)] = '*');
        game.snakes().forEach(snake -> body(snake).forEach(cell -> marks[size.indexOf(cell)] = 'S'));

        String border = "+" + "-".repeat(size.width()) + "+";
        var lines = new ArrayList<>(List.of("Score: " + game.player().score(), border));
        for (int y = 0; y < size.height(); y++) {
            lines.add("|" + new String(marks, y * size.width(), size.width()) + "|");
        }
        lines.add(border);
        lines.add(game.status().id() + ", step " + game.steps());
        return lines;
    }

    private static ObjectNode json(GameView game, long seed) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("status", game.status().id())
                .put("steps", game.steps())
                .put("millis", game.millis())
                .put("score", game.player().score())
                .put("width", game.board().size().width())
                .put("height", game.board().size().height())
                .put("seed", seed);
        addCells(body(game.player()), json.putArray("snake"));
        addCells(game.apples(), json.putArray("apples"));
        addCells(walls(game), json.putArray("walls"));
        for (Item thing : others(game)) {
            addCells(
                    List.of(thing.cell()),
                    json.withObjectProperty("others")
                            .withArrayProperty(thing.kind().name().toLowerCase(Locale.ROOT)));
        }
        game.snakes().stream().skip(1).forEach(rival -> {
            ObjectNode entry = json.withArrayProperty("rivals").addObject().put("score", rival.score());
            addCells(body(rival), entry.putArray("snake"));
        });
        return json;
    }

    private static List<Cell> walls(GameView game) {
        return game.board().size().cells().filter(game::hasWall).toList();
    }

    /** What is neither an apple nor a wall. */
    private static List<Item> others(GameView game) {
        return game.items().stream()
                .filter(thing -> thing.kind().role() == Item.Role.LOOSE)
                .toList();
    }

    private static char mark(Item.Kind kind) {
        return switch (kind) {
            case TOADSTOOL -> '!';
            case CREATURE -> '$';
            default -> '.';
        };
    }

    private static List<Cell> body(SnakeView snake) {
        return snake.segments().stream().map(Segment::cell).toList();
    }

    private static void addCells(Collection<Cell> cells, ArrayNode array) {
        cells.forEach(cell -> array.addArray().add(cell.x()).add(cell.y()));
    }
}
