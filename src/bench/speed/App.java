import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A running game, with a data folder of its own. It is up and drawn once it has been made. */
final class App implements AutoCloseable {
    private static final int COLOURS_OF_A_MENU = 30;
    private static final int COLOURS_OF_A_BOARD = 3;

    private final Desk desk;
    private final Path output;
    private final Process process;
    private final double startMillis;

    App(Desk desk, String... command) {
        this(desk, Map.of(), command);
    }

    App(Desk desk, Map<String, String> environment, String... command) {
        this.desk = desk;
        try {
            output = Files.createTempFile("output", ".txt");
            var builder = new ProcessBuilder(List.of(command))
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile());
            builder.environment().put("XDG_DATA_HOME", usedDataHome().toString());
            builder.environment().remove("SNAKEFX_DATA_DIR");
            builder.environment().putAll(environment);
            long launch = System.nanoTime();
            process = builder.start();
            startMillis = (Desk.await(
                                    () -> desk.colours()
                                            >= (command.length == 1 ? COLOURS_OF_A_MENU : COLOURS_OF_A_BOARD),
                                    8_000_000)
                            - launch)
                    / 1e6;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double startMillis() {
        return startMillis;
    }

    /** The percentage of one core that the game takes while something is done. */
    double cpuDuring(Runnable activity) {
        long cpu = cpuNanos();
        long start = System.nanoTime();
        activity.run();
        return 100.0 * (cpuNanos() - cpu) / (System.nanoTime() - start);
    }

    double residentMegabytes() {
        try {
            String line = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(it -> it.startsWith("VmRSS"))
                    .findFirst()
                    .orElseThrow();
            return Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String output() {
        try {
            return Files.readString(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
        Desk.await(() -> desk.colours() == 0, 50_000_000);
        Desk.sleep(300);
    }

    /** With settings and a score, as every start but the first has to read. */
    private static Path usedDataHome() throws IOException {
        Path home = Files.createTempDirectory("data");
        Path folder = Files.createDirectory(home.resolve("snakefx"));
        Files.writeString(folder.resolve("settings.json"), """
                {"format": 2, "name": "Player", "twistsMet": ["borderless"], "lineup": {
                  "options": {"mode": "classic", "width": 17, "height": 15, "speed": 5, "apples": 1},
                  "kind": "last", "roundsToWin": 1, "seats": [
                    {"name": "", "skin": "bluebell", "kind": "friend", "device": "first-keys"},
                    {"name": "", "skin": "coral", "kind": "medium"}, null, null]}}""");
        Files.copy(Path.of("src/test/resources/fixtures/format-1/scores.json"), folder.resolve("scores.json"));
        return home;
    }

    private long cpuNanos() {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }
}
