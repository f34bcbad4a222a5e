import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Times the packaged app beside Golly's {@code bgolly}, as whole processes, on soups of 35% for 1,000 generations. Run
 * it from the project's root with {@code java src/bench/LifeBenchmark.java [LAUNCHER]}.
 */
public final class LifeBenchmark {
    private static final int RUNS = 7;
    private static final String GENERATIONS = "1000";

    private record Timing(double seconds, String lastLine) {}

    private LifeBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String launcher = args.length > 0 ? args[0] : "target/dist/snakefx/bin/snakefx";
        compare(launcher, "1024x1024 torus", 1024, "B3/S23:T1024,1024");
        compare(launcher, "4096x4096 in the open plane", 4096, "B3/S23");
    }

    private static void compare(String launcher, String name, int side, String rule)
            throws IOException, InterruptedException {
        Path soup = Files.writeString(Files.createTempFile("soup", ".rle"), soup(side, rule));
        String file = soup.toString();
        String[] ours = {launcher, "life", file, "--generations", GENERATIONS};
        String population = run(ours).lastLine().replace("population: ", "");
        String expected =
                run("bgolly", "-m", GENERATIONS, "-i", GENERATIONS, file).lastLine();
        if (!expected.replace(",", "").equals(GENERATIONS + ": " + population)) {
            throw new IllegalStateException("snakefx gives " + population + ", and bgolly " + expected);
        }
        var snakefx = new ArrayList<Double>();
        var bgolly = new ArrayList<Double>();
        for (int i = 0; i < RUNS; i++) {
            snakefx.add(run(ours).seconds());
            // Quiet, so that it does not count the population of every generation.
            bgolly.add(run("bgolly", "-q", "-q", "-m", GENERATIONS, file).seconds());
        }
        Files.delete(soup);
        System.out.printf(
                "%s: snakefx %s, bgolly %s: %.1f times as fast%n",
                name, summary(snakefx), summary(bgolly), median(bgolly) / median(snakefx));
    }

    private static String soup(int side, String rule) {
        var random = new SplittableRandom(1);
        var rle = new StringBuilder("x = %d, y = %d, rule = %s\n".formatted(side, side, rule));
        int tokens = 0;
        for (int y = 0; y < side; y++) {
            boolean next = random.nextInt(100) < 35;
            for (int x = 0; x < side; ) {
                boolean alive = next;
                int length = 0;
                for (; next == alive && x < side; x++, length++) {
                    next = random.nextInt(100) < 35;
                }
                rle.append(length > 1 ? length : "").append(alive ? 'o' : 'b').append(++tokens % 35 == 0 ? "\n" : "");
            }
            rle.append(y < side - 1 ? "$" : "!\n");
        }
        return rle.toString();
    }

    private static Timing run(String... command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command[0] + " failed: " + output);
        }
        return new Timing((System.nanoTime() - start) / 1e9, output.substring(output.lastIndexOf('\n') + 1));
    }

    private static String summary(List<Double> seconds) {
        List<Double> sorted = seconds.stream().sorted().toList();
        return "%.2f s (%.2f to %.2f)".formatted(median(seconds), sorted.get(0), sorted.get(RUNS - 1));
    }

    private static double median(List<Double> seconds) {
        return seconds.stream().sorted().toList().get(RUNS / 2);
    }
}
