package snakefx;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import snakefx.cli.Cli;
import snakefx.cli.Failure;
import snakefx.storage.DataFolder;

/**
 * The program's entry point. It is not a JavaFX {@code Application}, so that commands without a window never start
 * JavaFX.
 */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        var out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(args.length == 0 ? openHome(err) : Cli.run(args, new Frontends(err), out, err, System::nanoTime));
    }

    /** Opens the home menu without the command line parser, which makes the usual start quicker. */
    private static int openHome(PrintWriter err) {
        try {
            new Frontends(err).home(DataFolder.standard());
            return 0;
        } catch (Failure failure) {
            return Failure.report(failure, err);
        }
    }
}
