package snakefx.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.replay.Recording;

/**
 * Prints the state of a game for scripts, as text or as JSON. Both forms are part of the command line's stable output.
 */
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
        others(game)
                .forEach(item -> marks[size.indexOf(item.cell())] = item.type().mark());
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
                .put("seed", seed)
                .put("edges", game.board().edges().id())
                .put("alive", game.player().alive());
        addCells(body(game.player()), json.putArray("snake"));
        addCells(game.apples(), json.putArray("apples"));
        addCells(walls(game), json.putArray("walls"));
        others(game).forEach(item -> addOther(item.type().listing().orElseThrow(), item.cell(), json));
        game.overlays()
                .forEach(overlay -> overlay.type().listing().ifPresent(kind -> addOther(kind, overlay.cell(), json)));
        game.snakes().stream().skip(1).forEach(rival -> {
            ObjectNode entry = json.withArrayProperty("rivals")
                    .addObject()
                    .put("score", rival.score())
                    .put("alive", rival.alive());
            addCells(body(rival), entry.putArray("snake"));
        });
        return json;
    }

    private static List<Cell> walls(GameView game) {
        return game.board().size().cells().filter(game::hasWall).toList();
    }

    private static void addOther(String kind, Cell cell, ObjectNode json) {
        addCells(List.of(cell), json.withObjectProperty("others").withArrayProperty(kind));
    }

    /** Returns the ground and then the items, without apples and plain walls. */
    private static List<Item> others(GameView game) {
        return Stream.concat(game.ground().stream(), game.items().stream())
                .filter(item -> item.type().listing().isPresent())
                .toList();
    }

    private static List<Cell> body(SnakeView snake) {
        return snake.segments().stream().map(Segment::cell).toList();
    }

    private static void addCells(Collection<Cell> cells, ArrayNode array) {
        cells.forEach(cell -> array.addArray().add(cell.x()).add(cell.y()));
    }
}
