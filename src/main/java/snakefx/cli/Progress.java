package snakefx.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import snakefx.terminal.Terminals;

/** A percentage on standard error, for work that takes long and only where a person is watching. */
final class Progress implements AutoCloseable {
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(500);

    private final long total;
    private final PrintWriter err;
    private long lastDue = System.nanoTime();
    private boolean shown;

    Progress(long total, PrintWriter err) {
        this.total = total;
        this.err = err;
    }

    /** Tells whether an update was due, be it shown or not. */
    synchronized boolean reached(long done) {
        long now = System.nanoTime();
        if (now - lastDue < INTERVAL) {
            return false;
        }
        lastDue = now;
        if (shown || Terminals.errorIsTerminal()) {
            shown = true;
            err.print("\r" + (int) (100.0 * done / total) + "%");
            err.flush();
        }
        return true;
    }

    @Override
    public void close() {
        if (shown) {
            err.print("\r    \r");
            err.flush();
        }
    }
}
