package snakefx.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.replay.Recording;
import snakefx.storage.format.BoardJson;

/**
 * Prints the state of a game for scripts, as text or as JSON. Both forms are part of the command line's stable output.
 */
final class GameReport {
    private GameReport() {}

    static void print(Recording run, boolean json, PrintWriter out) {
        if (json) {
            JsonOutput.print(BoardJson.of(run.game(), run.seed()), out);
        } else {
            lines(run.game()).forEach(out::println);
        }
        out.flush();
    }

    private static List<String> lines(GameView game) {
        Size size = game.board().size();
        char[] marks = " ".repeat(size.area()).toCharArray();
        BoardJson.walls(game).forEach(cell -> marks[size.indexOf(cell)] = '#');
        BoardJson.others(game)
                .forEach(item -> marks[size.indexOf(item.cell())] = item.type().mark());
        game.apples().forEach(cell -> marks[size.indexOf(cell)] = '*');
        game.snakes()
                .forEach(snake -> BoardJson.body(snake).stream()
                        .filter(size::contains)
                        .forEach(cell -> marks[size.indexOf(cell)] = 'S'));

        String border = "+" + "-".repeat(size.width()) + "+";
        var lines = new ArrayList<>(List.of("Score: " + game.player().score(), border));
        for (int y = 0; y < size.height(); y++) {
            lines.add("|" + new String(marks, y * size.width(), size.width()) + "|");
        }
        lines.add(border);
        lines.add(game.status().id() + ", step " + game.steps());
        return lines;
    }
}
