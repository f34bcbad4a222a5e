package snakefx.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import snakefx.terminal.Terminals;

/** Shows a percentage on standard error for work that takes long, but only if standard error is a terminal. */
final class Progress implements AutoCloseable {
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(500);

    private final long total;
    private final PrintWriter err;
    private long lastUpdateAt = System.nanoTime();
    private boolean shown;

    Progress(long total, PrintWriter err) {
        this.total = total;
        this.err = err;
    }

    synchronized void update(long done) {
        long now = System.nanoTime();
        if (now - lastUpdateAt < INTERVAL) {
            return;
        }
        lastUpdateAt = now;
        if (shown || Terminals.errorIsTerminal()) {
            shown = true;
            err.print("\r" + (int) (100.0 * done / total) + "%");
            err.flush();
        }
    }

    @Override
    public void close() {
        if (shown) {
            err.print("\r    \r");
            err.flush();
        }
    }
}
