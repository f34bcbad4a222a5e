import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** The screen and the keyboard. Pixels come straight from Xvfb's memory, as asking the server would slow the game. */
final class Desk {
    private static final long PATIENCE_NANOS = 20_000_000_000L;

    private final Robot robot = new Robot();
    private final Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());

    private final IntBuffer memory;

    /** The file is in the XWD format, and ends with the pixels. */
    Desk(Path framebuffer) throws AWTException, IOException {
        // The pointer is part of that memory, and would hover over the game.
        robot.mouseMove(0, 0);
        try (FileChannel file = FileChannel.open(framebuffer)) {
            long bytes = (long) Integer.BYTES * screen.width * screen.height;
            memory = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
        }
    }

    void press(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
        }
    }

    /** With time for a screen to open after each. */
    void pressSlowly(int... keys) {
        for (int key : keys) {
            press(key);
            sleep(400);
        }
    }

    /** How many colours a band across the middle of the screen has. A blank window has few, and type has many. */
    long colours() {
        var middle = new Rectangle(screen.width / 2 - 450, screen.height / 2 - 60, 900, 80);
        int[] band = pixels(middle);
        return IntStream.range(1, band.length)
                .filter(i -> band[i] != band[i - 1])
                .map(i -> band[i])
                .distinct()
                .count();
    }

    /** The line of pixels that changes most often in half a second, below the top fifth with its clock. */
    Rectangle busiestLine() {
        int[] changes = new int[screen.height];
        int[] before = pixels(screen);
        for (int look = 0; look < 8; look++) {
            sleep(40);
            int[] now = pixels(screen);
            for (int y = screen.height / 4; y < screen.height; y++) {
                int from = y * screen.width;
                int to = from + screen.width;
                changes[y] += Arrays.equals(before, from, to, now, from, to) ? 0 : 1;
            }
            before = now;
        }
        int most = IntStream.of(changes).max().orElseThrow();
        if (most == 0) {
            throw new IllegalStateException("nothing moves on the screen");
        }
        int[] lines = IntStream.range(0, screen.height)
                .filter(y -> changes[y] == most)
                .toArray();
        return new Rectangle(0, lines[lines.length / 2], screen.width, 1);
    }

    /** Waits until a part of the screen differs from what it was, and returns the time. */
    long awaitChange(Rectangle part, int[] before) {
        return await(() -> !Arrays.equals(before, pixels(part)), 500_000);
    }

    int[] pixels(Rectangle part) {
        int[] pixels = new int[part.width * part.height];
        for (int y = 0; y < part.height; y++) {
            memory.get((part.y + y) * screen.width + part.x, pixels, y * part.width, part.width);
        }
        return pixels;
    }

    static long await(BooleanSupplier condition, long nanosBetweenLooks) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new IllegalStateException("the screen did not change as expected");
            }
            LockSupport.parkNanos(nanosBetweenLooks);
        }
        return System.nanoTime();
    }

    static void sleep(long millis) {
        sleepUntil(System.nanoTime() + millis * 1_000_000);
    }

    static void sleepUntil(long nanos) {
        while (nanos - System.nanoTime() > 0) {
            LockSupport.parkNanos(nanos - System.nanoTime());
        }
    }
}
