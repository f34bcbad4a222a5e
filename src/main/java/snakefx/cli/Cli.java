package snakefx.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import snakefx.storage.DataFolder;

/** The {@code snakefx} command, with the flags that all its commands share. */
@Command(
        name = "snakefx",
        description = "Snake. With no command, opens the window at the home menu.",
        mixinStandardHelpOptions = true,
        versionProvider = Cli.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true)
public final class Cli implements Callable<Integer> {
    private final Frontend frontend;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder for scores and settings. SNAKEFX_DATA_DIR sets it too.")
    private @Nullable Path dataDir;

    private Cli(Frontend frontend) {
        this.frontend = frontend;
    }

    /** Runs a command, and returns its exit code. {@code nanos} is the steady clock that paces a match. */
    public static int run(String[] args, Frontend frontend, PrintWriter out, PrintWriter err, LongSupplier nanos) {
        int code = commands(args.length == 0 ? "" : args[0], frontend, out, err, nanos)
                .execute(args);
        out.flush();
        return code;
    }

    /**
     * Returns the command of a name, or all commands if none has that name. Setting up only the one that is wanted
     * makes its start quicker. The build makes the man page and the shell's completion from all of them.
     */
    public static CommandLine commands(
            String name, Frontend frontend, PrintWriter out, PrintWriter err, LongSupplier nanos) {
        var cli = new Cli(frontend);
        var all = new LinkedHashMap<String, Supplier<Object>>();
        all.put("play", () -> new PlayCommand.InWindow(frontend, cli::folder));
        all.put("expedition", () -> new ExpeditionCommand(frontend, cli::folder, out, err));
        all.put("arena", () -> new ArenaCommand(frontend, cli::folder, out));
        all.put("terminal", () -> new PlayCommand.InTerminal(frontend, cli::folder));
        all.put("host", () -> new HostCommand(out, nanos));
        all.put("join", () -> new JoinCommand(frontend, cli::folder, out, nanos));
        all.put("sim", () -> new SimCommand(out));
        all.put("scores", () -> new ScoresCommand(cli::folder, out, err));
        all.put("replay", () -> new ReplayCommand(frontend, cli::folder));
        all.put("verify", () -> new VerifyCommand(out));
        all.put("share", () -> new ShareCommand(out));
        all.put("levels", () -> new LevelsCommand(cli::folder, out, err));
        all.put("solve", () -> new SolveCommand(out));
        all.put("autopilot", () -> new AutopilotCommand(out, err));
        all.put("life", () -> new LifeCommand(frontend, cli::folder, out, err));
        if (all.containsKey(name)) {
            all.keySet().retainAll(Set.of(name));
        }
        var commands = new CommandLine(cli);
        all.values().forEach(command -> commands.addSubcommand(command.get()));
        return commands.setOut(out)
                .setErr(err)
                // On Windows picocli would write colours into a pipe whenever TERM is set.
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                // "@" starts a file name like any other character, not a file of arguments.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((misuse, ignored) -> explain(misuse, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failure.report(failure, err));
    }

    @Override
    public Integer call() throws Failure {
        frontend.home(folder());
        return ExitCode.OK;
    }

    DataFolder folder() {
        return dataDir == null ? DataFolder.standard() : new DataFolder(dataDir);
    }

    private static int explain(ParameterException misuse, PrintWriter err) {
        Failure.report(String.valueOf(misuse.getMessage()), err);
        err.println("Try '" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        err.flush();
        return ExitCode.USAGE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "snakefx " + ResourceBundle.getBundle("snakefx.version").getString("version")
            };
        }
    }
}
