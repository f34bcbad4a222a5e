package snakefx;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import snakefx.cli.Cli;
import snakefx.cli.Failure;
import snakefx.storage.DataFolder;
import snakefx.terminal.Terminals;

/**
 * The program's entry point. It is not a JavaFX {@code Application}, so that commands without a window never start
 * JavaFX.
 */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Charset charset = Terminals.outputCharset();
        var out = new PrintWriter(System.out, false, charset);
        var err = new PrintWriter(System.err, true, charset);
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
