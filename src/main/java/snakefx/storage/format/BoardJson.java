package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/** Writes the state of a game as {@code sim --json} prints it and as bots get it. Its fields are stable. */
public final class BoardJson {
    private BoardJson() {}

    public static ObjectNode of(GameView game, long seed) {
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

    public static List<Cell> walls(GameView game) {
        return game.board().size().cells().filter(game::hasWall).toList();
    }

    private static void addOther(String kind, Cell cell, ObjectNode json) {
        addCells(List.of(cell), json.withObjectProperty("others").withArrayProperty(kind));
    }

    /** Returns the ground and then the items, without apples and plain walls. */
    public static List<Item> others(GameView game) {
        return Stream.concat(game.ground().stream(), game.items().stream())
                .filter(item -> item.type().listing().isPresent())
                .toList();
    }

    public static List<Cell> body(SnakeView snake) {
        return snake.hasLeft()
                ? List.of()
                : snake.segments().stream().map(Segment::cell).toList();
    }

    private static void addCells(Collection<Cell> cells, ArrayNode array) {
        cells.forEach(cell -> array.addArray().add(cell.x()).add(cell.y()));
    }
}
