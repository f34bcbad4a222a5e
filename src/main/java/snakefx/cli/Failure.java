package snakefx.cli;

import java.io.PrintWriter;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

/** Thrown when a command was used correctly but could not do its work. */
public final class Failure extends Exception {
    private static final int EXIT_CODE = 1;

    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }

    Failure(Problem problem) {
        this(Words.ENGLISH.format(problem.message()));
    }

    /** Reports a failure by its message, and anything unforeseen with its type too. Returns the exit code. */
    public static int report(Exception failure, PrintWriter err) {
        Exception known = failure instanceof StorageException storage ? new Failure(storage.problem()) : failure;
        report(known instanceof Failure ? String.valueOf(known.getMessage()) : known.toString(), err);
        return EXIT_CODE;
    }

    /** Prints one line. Messages quote flags and files, so they are made printable first. */
    public static void report(String message, PrintWriter err) {
        err.println("snakefx: " + Words.printable(message));
        err.flush();
    }
}
