import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import snakefx.cli.Cli;

/**
 * Writes the man page and the completion for bash from the game's own commands. The build runs it with the game on the
 * class path, and gives it the version and the two files.
 */
public final class MakeManual {
    private static final String START = """
            .TH SNAKEFX 1 "" "Snake %s" "Games"
            .SH NAME
            snakefx \\- play Snake, in a window or in a terminal
            .SH SYNOPSIS
            .B snakefx
            .RI [ COMMAND ]
            .RI [ OPTIONS ]
            .SH DESCRIPTION
            With no command, the game opens its window at the home menu.
            The arrows or WASD steer, Space pauses, and R restarts.
            .SH OPTIONS
            Every command takes these options.
            """;
    private static final String END = """
            .SH EXIT STATUS
            The status is 0 if the command did its work, 1 if it could not, and 2 if it was used wrongly.
            .SH ENVIRONMENT
            .TP
            .B SNAKEFX_DATA_DIR
            Moves the folder for scores and settings.
            .TP
            .B NO_COLOR
            Turns colour off in terminal play.
            .SH FILES
            .TP
            .I ~/.local/share/snakefx
            Holds the scores, the settings, the replays and the player's own levels.
            """;

    private MakeManual() {}

    public static void main(String[] args) throws IOException {
        var nowhere = new PrintWriter(Writer.nullWriter());
        // No command is run, so none needs a window.
        CommandLine commands = Cli.commands("", null, nowhere, nowhere, System::nanoTime);
        var page = new StringBuilder(START.formatted(args[0]));
        commands.getCommandSpec().options().forEach(option -> page.append(entry(option)));
        page.append(".SH COMMANDS\n");
        commands.getSubcommands().values().forEach(command -> page.append(section(command.getCommandSpec())));
        Files.writeString(Path.of(args[1]), page + END);
        // The shell reads the completion and never runs it, so it must not begin as a script does.
        Files.writeString(
                Path.of(args[2]), AutoComplete.bash("snakefx", commands).replaceFirst("#!.*\n", ""));
    }

    private static String section(CommandSpec command) {
        return ".SS " + command.qualifiedName() + "\n"
                + text(command.usageMessage().description())
                + Stream.concat(
                                command.positionalParameters().stream(),
                                command.options().stream().sorted(Comparator.comparingInt(OptionSpec::order)))
                        .filter(argument -> !argument.inherited()
                                && !(argument instanceof OptionSpec option
                                        && (option.usageHelp() || option.versionHelp())))
                        .map(MakeManual::entry)
                        .collect(Collectors.joining());
    }

    private static String entry(ArgSpec argument) {
        String value = argument.arity().max() == 0 ? "" : "\\fI" + argument.paramLabel() + "\\fR";
        String names =
                argument instanceof OptionSpec option ? "\\fB" + String.join(", ", option.names()) + "\\fR " : "";
        return ".TP\n" + text((names + value).strip()) + text(argument.description());
    }

    private static String text(String... lines) {
        return "\\&" + String.join(" ", lines).replace("-", "\\-") + "\n";
    }
}
