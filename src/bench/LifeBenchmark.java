import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Times the packaged app beside Golly's {@code bgolly}, as whole processes. It needs Debian's {@code golly}. Run it
 * from the project's root with {@code java src/bench/LifeBenchmark.java [LAUNCHER [RUNS]]}.
 */
public final class LifeBenchmark {
    private static final Path PATTERNS = Path.of("/usr/share/golly/Patterns");
    private static final int SOUP_GENERATIONS = 1000;

    private record Timing(double seconds, String lastLine) {}

    private final String launcher;
    private final int runs;

    private LifeBenchmark(String launcher, int runs) {
        this.launcher = launcher;
        this.runs = runs;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        var benchmark = new LifeBenchmark(
                args.length > 0 ? args[0] : "target/dist/snakefx/bin/snakefx",
                args.length > 1 ? Integer.parseInt(args[1]) : 5);
        for (int longer = -2; longer <= 2; longer += 2) {
            double product = benchmark.hashLife("metapixel-galaxy.mc.gz", 20 + longer)
                    * benchmark.hashLife("Turing-Machine-3-state.rle", 30 + longer)
                    * benchmark.hashLife("metacatacryst.mc", 30 + longer)
                    * benchmark.hashLife("gotts-dots.mc", 40 + longer);
            System.out.printf("geometric mean: %.1f times as fast%n", Math.pow(product, 0.25));
        }
        benchmark.hashLife("breeder.lif", 40);
        benchmark.soup("1024x1024 torus", 1024, "B3/S23:T1024,1024");
        benchmark.soup("4096x4096 in the open plane", 4096, "B3/S23");
    }

    private double hashLife(String name, int power) throws IOException, InterruptedException {
        try (Stream<Path> files = Files.walk(PATTERNS)) {
            Path file = files.filter(each -> each.endsWith(name)).findFirst().orElseThrow();
            long count = 1L << power;
            return compare(name + " to 2^" + power, file, count, "hash", "-a HashLife -M 1024 -i " + count);
        }
    }

    private void soup(String name, int side, String rule) throws IOException, InterruptedException {
        Path file = Files.writeString(Files.createTempFile("soup", ".rle"), soupText(side, rule));
        // Quiet, so that it does not count the population of every generation.
        compare(name, file, SOUP_GENERATIONS, "tiles", "-q -q");
        Files.delete(file);
    }

    /**
     * Prints the times of the automatic choice, of the better engine and of bgolly, and returns the lead over bgolly.
     */
    private double compare(String name, Path file, long generations, String engine, String gollyFlags)
            throws IOException, InterruptedException {
        String ours = launcher + " life " + file + " --generations " + generations;
        String golly = "bgolly -m " + generations + " " + gollyFlags + " " + file;
        String population = run(ours).lastLine().replace("population: ", "");
        String expected = run(golly.replace("-q -q", "-i " + generations)).lastLine();
        if (!expected.replace(",", "").equals(generations + ": " + population)) {
            throw new IllegalStateException("snakefx gives " + population + ", and bgolly " + expected);
        }
        var automatic = new ArrayList<Double>();
        var forced = new ArrayList<Double>();
        var bgolly = new ArrayList<Double>();
        for (int i = 0; i < runs; i++) {
            automatic.add(run(ours).seconds());
            forced.add(run(ours + " --engine " + engine).seconds());
            bgolly.add(run(golly).seconds());
        }
        double lead = median(bgolly) / median(automatic);
        System.out.printf(
                "%s: snakefx %s, with %s %s, bgolly %s: %.1f times as fast%n",
                name, summary(automatic), engine, summary(forced), summary(bgolly), lead);
        return lead;
    }

    private static String soupText(int side, String rule) {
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

    private static Timing run(String command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process =
                new ProcessBuilder(command.split(" ")).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " failed: " + output);
        }
        return new Timing((System.nanoTime() - start) / 1e9, output.substring(output.lastIndexOf('\n') + 1));
    }

    private static String summary(List<Double> seconds) {
        return "%.2f s (%.2f to %.2f)".formatted(median(seconds), Collections.min(seconds), Collections.max(seconds));
    }

    private static double median(List<Double> seconds) {
        return seconds.stream().sorted().toList().get(seconds.size() / 2);
    }
}
