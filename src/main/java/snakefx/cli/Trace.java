package snakefx.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.storage.file.UserFiles;

/** Writes the steps of games as CSV. */
final class Trace implements AutoCloseable {
    private final Writer out;

    Trace(Path file) throws IOException {
        out = new BufferedWriter(new OutputStreamWriter(UserFiles.open(file), StandardCharsets.UTF_8));
        out.write("game,step,head_x,head_y,apple_x,apple_y\n");
    }

    /**
     * Writes a game's last step. A failure throws an {@link UncheckedIOException}, so that a full disk ends the games.
     */
    void add(int number, GameView game) {
        String apple = game.apples().isEmpty() ? "," : fields(game.apples().get(0));
        try {
            out.write(number + "," + game.steps() + "," + fields(game.player().head()) + "," + apple + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private static String fields(Cell cell) {
        return cell.x() + "," + cell.y();
    }
}
