package snakefx.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import snakefx.content.Maze;
import snakefx.content.Puzzle;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Pack;
import snakefx.engine.twist.TwistType;
import snakefx.profile.LevelFile;
import snakefx.profile.LevelRepository;
import snakefx.profile.PackRepository;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

@Command(name = "levels", description = "Lists the mazes, the puzzles, your own levels and those of your packs.")
final class LevelsCommand implements Callable<Integer> {
    private final Supplier<DataFolder> folder;
    private final PrintWriter out;
    private final PrintWriter err;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    LevelsCommand(Supplier<DataFolder> folder, PrintWriter out, PrintWriter err) {
        this.folder = folder;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() throws StorageException {
        var entries = new ArrayList<ObjectNode>();
        entries.addAll(entriesOf(Maze.CAMPAIGN));
        entries.addAll(entriesOf(Puzzle.PACK));
        for (LevelFile file : LevelRepository.readAll(folder.get().levels())) {
            if (file instanceof LevelFile.Good good) {
                entries.add(entry(LevelReader.nameOf(file.path()), "own", good.level())
                        .put("file", file.path().toString()));
            } else if (file instanceof LevelFile.Bad bad) {
                Failure.report(file.path() + ": " + bad.cause(), err);
            }
        }
        addPacks(entries);
        if (json) {
            JsonOutput.print(JsonNodeFactory.instance.arrayNode().addAll(entries), out);
        } else {
            entries.forEach(entry -> out.println(Words.printable("%-6s  %-7s  %-20s  %s"
                    .formatted(
                            entry.get("kind").asText(),
                            entry.get("goal").asText(),
                            entry.get("id").asText(),
                            entry.get("name").asText()))));
        }
        return ExitCode.OK;
    }

    private void addPacks(List<ObjectNode> entries) throws StorageException {
        for (LevelFile file : PackRepository.readAll(folder.get().packs())) {
            if (file instanceof LevelFile.OfPack good) {
                entriesOf(good.pack())
                        .forEach(entry ->
                                entries.add(entry.put("pack", good.pack().id())));
                good.pack().problems().forEach(problem -> Failure.report(file.path() + ": " + problem, err));
            } else if (file instanceof LevelFile.Bad bad) {
                Failure.report(file.path() + ": " + bad.cause(), err);
            }
        }
    }

    private static List<ObjectNode> entriesOf(Pack pack) {
        return pack.entries().stream()
                .map(it -> pack.hasPuzzles()
                        ? entry(it.id(), "puzzle", it.level().get())
                                .put("set", it.chapter().number())
                        : entry(it.id(), "maze", it.level().get())
                                .put("world", it.chapter().theme().id())
                                .put("main", it.isMain()))
                .toList();
    }

    private static ObjectNode entry(String id, String kind, Level level) {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
                .put("id", id)
                .put("name", level.name())
                .put("kind", kind)
                .put("goal", level.goalId());
        ArrayNode twists = entry.putArray("twists");
        TwistType.setOf(Stream.concat(level.keys().twists().stream(), level.markedTwists().stream())
                        .toList())
                .forEach(twist -> twists.add(twist.id()));
        return entry.put("text", level.text() + "\n");
    }
}
