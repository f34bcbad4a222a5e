package snakefx.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.profile.StoredScores;
import snakefx.storage.DataFolder;
import snakefx.storage.ReadResult;
import snakefx.storage.file.StorageException;
import snakefx.text.ScoreLines;
import snakefx.text.Words;

@Command(name = "scores", description = "Prints the ten best runs of each category.")
final class ScoresCommand implements Callable<Integer> {
    private final Supplier<DataFolder> folder;
    private final PrintWriter out;
    private final PrintWriter err;

    @Option(names = "--all", description = "Print every run.")
    private boolean all;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    ScoresCommand(Supplier<DataFolder> folder, PrintWriter out, PrintWriter err) {
        this.folder = folder;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() throws StorageException {
        ScoreBook book = read();
        List<Standing.Row> rows = book.categories().stream()
                .map(category -> Standing.of(category, book))
                .flatMap(table -> table.top(all ? Integer.MAX_VALUE : ScoreBook.TABLE_SIZE).stream())
                .toList();
        if (json) {
            printJson(rows);
        } else {
            printTables(rows);
        }
        return ExitCode.OK;
    }

    private ScoreBook read() throws StorageException {
        ReadResult<ScoreBook> reading = StoredScores.read(folder.get());
        reading.warning().ifPresent(warning -> Failure.report(Words.ENGLISH.format(warning.message()), err));
        return reading.value();
    }

    private void printTables(List<Standing.Row> rows) {
        if (rows.isEmpty()) {
            out.println(Words.ENGLISH.get("scores.none"));
        }
        String gap = "";
        for (Standing.Row row : rows) {
            if (row.rank() == 1) {
                out.println(gap
                        + Words.printable(
                                Words.ENGLISH.phrases().plain(row.score().category())));
                out.println(new ScoreLines(Words.ENGLISH).heading());
                gap = System.lineSeparator();
            }
            out.println(new ScoreLines(Words.ENGLISH).row(row, ZoneId.systemDefault()));
        }
    }

    private void printJson(List<Standing.Row> rows) {
        DataFolder data = folder.get();
        ArrayNode entries = JsonNodeFactory.instance.arrayNode();
        for (Standing.Row row : rows) {
            Score score = row.score();
            ObjectNode entry = entries.addObject()
                    .put("mode", score.category().options().mode().id())
                    .put("category", Words.ENGLISH.phrases().plain(score.category()))
                    .put("rank", row.rank())
                    .put("name", score.name())
                    .put("score", score.points())
                    .put("length", score.length())
                    .put("millis", score.millis())
                    .put("date", score.date().toString())
                    .put("knownSeed", score.knownSeed());
            data.replayOf(score).ifPresent(file -> entry.put("replay", file.toString()));
        }
        JsonOutput.print(entries, out);
    }
}
