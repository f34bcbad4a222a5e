import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_M;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures the installed game beside GNOME Nibbles, from outside. The script beside it sets up the display. */
public final class SpeedBenchmark {
    private static final int STARTS = Integer.getInteger("starts", 7);
    private static final String NIBBLES = "/usr/games/gnome-nibbles";
    /** These are the launchers of other builds, such as the released one, whose start and play are measured too. */
    private static final List<String> OTHERS = Stream.ofNullable(System.getProperty("others"))
            .flatMap(list -> Stream.of(list.split(",")))
            .toList();

    private static final String LOG_PULSES = "-Djavafx.pulseLogger=true -Djavafx.pulseLogger.threshold=0";
    private static final Pattern PULSE = Pattern.compile("PULSE: \\d+ \\[(\\d+)ms");

    /** A fight is watched from so many steps before its end. */
    private static final int SEEKS_BACK = 170;

    private static final long STEP_NANOS = 135_000_000;
    private static final List<Integer> MEADOW_FLOOR = List.of(0xabd652, 0xa1d04a);
    private static final Rectangle UNDER_THE_TWISTS = new Rectangle(303, 600, 1, 1);

    private final Desk desk = new Desk(Path.of(System.getenv("SPEED_WORK"), "Xvfb_screen0"));
    private final String snake;
    private final Map<String, List<Double>> samples = new LinkedHashMap<>();

    private SpeedBenchmark(String snake) throws AWTException, IOException {
        this.snake = snake;
    }

    /** Takes the launcher, and the parts to measure. */
    public static void main(String[] args) throws AWTException, IOException {
        var benchmark = new SpeedBenchmark(args[0]);
        String large = Files.writeString(Files.createTempFile("large", ".txt"), largeLevel())
                .toString();
        for (String part : List.of(args).subList(1, args.length)) {
            for (int i = 0; i < (part.equals("soak") ? 1 : STARTS); i++) {
                benchmark.measure(part, large);
            }
            benchmark.report();
        }
    }

    private void measure(String part, String largeLevel) {
        switch (part) {
            case "start" -> start();
            case "play" -> play();
            case "keys" -> keys();
            case "frames" -> {
                frames("classic", "--twist", "borderless", "--seed", "1");
                frames("1000x1000, length 10,000", "--level", largeLevel, "--speed", "8");
            }
            case "fights" -> List.of("walrus", "mongoose").forEach(this::fight);
            case "large" -> largeStart();
            case "soak" -> soak();
            default -> throw new IllegalArgumentException("no such part: " + part);
        }
    }

    private void start() {
        start("Snake", snake);
        OTHERS.forEach(other -> start(other, other));
        start("Nibbles", NIBBLES);
    }

    private void start(String name, String launcher) {
        try (var app = new App(desk, launcher)) {
            note("launch to menu, ms: " + name, app.startMillis());
        }
    }

    /** Each game plays for 4 seconds, and is then measured for 10. */
    private void play() {
        play("Snake", snake);
        OTHERS.forEach(other -> play(other, other));
        try (var app = new App(desk, NIBBLES, "--start")) {
            Desk.sleep(3000 + 4000);
            note("CPU in play, %: Nibbles", app.cpuDuring(() -> Desk.sleep(10_000)));
            note("resident in play, MB: Nibbles", app.residentMegabytes());
            desk.busiestLine();
        }
    }

    private void play(String name, String launcher) {
        try (var app = new App(desk, launcher, "play", "--seed", "1")) {
            Desk.sleep(1000);
            circle(2);
            note("CPU in play, %: " + name, app.cpuDuring(() -> circle(5)));
            note("resident in play, MB: " + name, app.residentMegabytes());
            desk.press(VK_UP);
            // It throws if the snake has died, in which case the figure would be that of a still screen.
            desk.busiestLine();
            desk.press(VK_SPACE);
            Desk.sleep(2000);
            note("CPU when paused, with music, %: " + name, app.cpuDuring(() -> Desk.sleep(5_000)));
            desk.press(VK_M);
            Desk.sleep(2500);
            note("CPU when paused, muted, %: " + name, app.cpuDuring(() -> Desk.sleep(10_000)));
        }
    }

    /** Round a square of four cells a side. */
    private void circle(int laps) {
        long next = System.nanoTime();
        for (int side = 0; side < 4 * laps; side++) {
            desk.press(new int[] {VK_UP, VK_RIGHT, VK_DOWN, VK_LEFT}[side % 4]);
            next += 4 * STEP_NANOS;
            Desk.sleepUntil(next);
        }
    }

    /** From a ready board at rest, so that nothing but the key can change a pixel. */
    private void keys() {
        try (var app = new App(desk, snake, "play", "--twist", "borderless", "--seed", "1")) {
            desk.pressSlowly(VK_R, VK_RIGHT);
            Rectangle line = desk.busiestLine();
            var delays = new ArrayList<Double>();
            for (int i = 0; i < 9; i++) {
                desk.press(VK_R);
                Desk.sleep(400 + 7 * i);
                int[] before = desk.pixels(line);
                long pressed = System.nanoTime();
                desk.press(VK_RIGHT);
                delays.add((desk.awaitChange(line, before) - pressed) / 1e6);
                Desk.sleep(200);
            }
            note("key to pixel, ms", percentile(delays, 50));
        }
    }

    /** The snake goes straight along one line of pixels, which every frame changes. JavaFX logs when it begins each. */
    private void frames(String name, String... options) {
        var command = new ArrayList<>(List.of(snake, "play"));
        command.addAll(List.of(options));
        try (var app = new App(desk, Map.of("JAVA_TOOL_OPTIONS", LOG_PULSES), command.toArray(String[]::new))) {
            Desk.sleep(1500);
            desk.press(VK_RIGHT);
            Rectangle line = desk.busiestLine();
            Desk.sleep(3000);
            var gaps = new ArrayList<Double>();
            long last = desk.awaitChange(line, desk.pixels(line));
            while (gaps.size() < 500) {
                // A frame may reach the screen in several pieces.
                Desk.sleep(4);
                long now = desk.awaitChange(line, desk.pixels(line));
                gaps.add((now - last) / 1e6);
                last = now;
            }
            List<Double> pulses = pulsesOf(app);
            note(
                    "between frames begun, 99%, ms: " + name,
                    percentile(pulses.subList(pulses.size() - gaps.size(), pulses.size()), 99));
            note("between frames on screen, 99%, ms: " + name, percentile(gaps, 99));
        }
    }

    /** Watches the last phase of a boss fight's recorded win, in which the boss is at its busiest. */
    private void fight(String boss) {
        try (var app = new App(
                desk,
                Map.of("JAVA_TOOL_OPTIONS", LOG_PULSES),
                snake,
                "replay",
                "src/test/resources/campaign/" + boss + ".json")) {
            Desk.sleep(1500);
            desk.press(VK_END);
            for (int i = 0; i < SEEKS_BACK; i++) {
                desk.press(VK_LEFT);
            }
            desk.press(VK_SPACE);
            Desk.sleep(13_000);
            List<Double> pulses = pulsesOf(app);
            note(
                    "between frames begun, 99%, ms: " + boss,
                    percentile(pulses.subList(pulses.size() - 600, pulses.size()), 99));
        }
    }

    private static List<Double> pulsesOf(App app) {
        return PULSE.matcher(app.output())
                .results()
                .map(it -> Double.valueOf(it.group(1)))
                .toList();
    }

    /** From Start on the custom game screen, until the floor shows where that screen had its left panel. */
    private void largeStart() {
        try (var app = new App(desk, snake)) {
            Desk.sleep(1000);
            desk.pressSlowly(VK_DOWN, VK_DOWN, VK_DOWN, VK_DOWN, VK_ENTER);
            desk.pressSlowly(VK_DOWN, VK_RIGHT, VK_RIGHT, VK_RIGHT, VK_RIGHT);
            Desk.sleep(1000);
            long pressed = System.nanoTime();
            desk.press(VK_P);
            long drawn =
                    Desk.await(() -> MEADOW_FLOOR.contains(desk.pixels(UNDER_THE_TWISTS)[0] & 0xFFFFFF), 2_000_000);
            note("ready board of 1000x1000, from Start, ms", (drawn - pressed) / 1e6);
            Desk.sleep(1000);
            note("resident on that board, MB", app.residentMegabytes());
        }
    }

    /** Goes round all the screens for half an hour, and reads the memory in a game after each round. */
    private void soak() {
        try (var app = new App(desk, snake)) {
            long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(Long.getLong("minutes", 30));
            double megabytes = 0;
            while (System.nanoTime() < end) {
                new Tour(desk).goRound();
                desk.pressSlowly(VK_P);
                circle(3);
                megabytes = app.residentMegabytes();
                note("resident in play after each round of all screens, MB", megabytes);
                desk.press(VK_UP);
                desk.busiestLine();
                Desk.sleep(2500);
            }
            note("the same after the last round, MB", megabytes);
        }
    }

    /** The body winds through the top 9 rows, and then down to a free row with the head on it. */
    private static String largeLevel() {
        var text = new StringBuilder();
        for (int y = 0; y < 1000; y++) {
            String winding = y % 2 == 0 ? "v" + "<".repeat(999) : ">".repeat(999) + "v";
            text.append(y < 9 ? winding : y < 978 ? "v" : y == 978 ? ">".repeat(30) + "@" : ".")
                    .append('\n');
        }
        return text.toString();
    }

    private void note(String measure, double value) {
        samples.computeIfAbsent(measure, key -> new ArrayList<>()).add(value);
    }

    private void report() {
        samples.forEach((measure, values) -> System.out.printf(
                "%-62s %7.1f  (%.1f to %.1f)%n",
                measure, percentile(values, 50), percentile(values, 0), percentile(values, 100)));
        samples.clear();
    }

    private static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get(Math.round((values.size() - 1) * percent / 100f));
    }
}
