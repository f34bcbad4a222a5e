package snakefx.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snakefx.common.Ids;
import snakefx.common.RefusalException;
import snakefx.life.LifeEngine;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.life.Universe;
import snakefx.life.format.PatternReader;
import snakefx.life.format.PatternWriter;
import snakefx.storage.DataFolder;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;
import snakefx.text.Words;

@Command(name = "life", description = "Opens the Game of Life sandbox, or runs a pattern without a window.")
final class LifeCommand implements Callable<Integer> {
    private static final long MAX_GENERATIONS = 1_000_000_000_000_000_000L;

    private final Frontend frontend;
    private final Supplier<DataFolder> folder;
    private final PrintWriter out;
    private final PrintWriter err;
    private Optional<Rule> rule = Optional.empty();

    @Spec
    private CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "RLE, plaintext, Life 1.05 or 1.06, or macrocell, also in gzip. - is standard input.")
    private @Nullable Path file;

    @Option(names = "--generations", paramLabel = "N", description = "Run N more, and print the population.")
    private @Nullable Long generations;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the result as RLE, or as macrocell if FILE ends in .mc. A further .gz packs it.")
    private @Nullable Path result;

    @Option(names = "--engine", paramLabel = "ENGINE", description = "auto (the default), tiles or hash.")
    private @Nullable String engine;

    LifeCommand(Frontend frontend, Supplier<DataFolder> folder, PrintWriter out, PrintWriter err) {
        this.frontend = frontend;
        this.folder = folder;
        this.out = out;
        this.err = err;
    }

    @Option(names = "--rule", paramLabel = "RULE", description = "Such as B36/S23 or B3/S23:T64,64, for the file's.")
    void rule(String text) {
        try {
            rule = Optional.of(Rule.parse(text));
        } catch (RefusalException e) {
            throw misuse("--" + e.getMessage());
        }
    }

    @Override
    public Integer call() throws Failure, StorageException {
        if (generations == null) {
            if (result != null || engine != null) {
                throw misuse((result != null ? "--out" : "--engine") + " needs --generations");
            }
            frontend.life(folder.get(), file == null ? Optional.empty() : Optional.of(read(file)), rule);
        } else if (file == null) {
            throw misuse("--generations needs a FILE to run");
        } else if (generations < 0 || generations > MAX_GENERATIONS) {
            throw misuse("--generations: '" + generations + "' is not a whole number from 0 to 10^18");
        } else {
            run(file, generations);
        }
        return ExitCode.OK;
    }

    private void run(Path source, long count) throws Failure, StorageException {
        checkResult(source);
        Universe universe = start(source);
        long first = universe.generation();
        try (var progress = new Progress(count, err)) {
            universe.advance(count, () -> {
                progress.update(universe.generation() - first);
                return false;
            });
        } catch (RefusalException e) {
            String reason =
                    source + ": " + Words.ENGLISH.format("life.outgrown", universe.generation(), e.getMessage());
            try {
                save(universe.snapshot());
            } catch (Failure notSaved) {
                Failure.report(notSaved, err);
            }
            throw new Failure(reason);
        }
        Pattern end = universe.snapshot();
        save(end);
        out.println("generation: " + end.generation());
        out.println("population: " + end.cells().population());
    }

    private void checkResult(Path source) throws StorageException {
        if (result != null) {
            try {
                PatternWriter.forName(result);
            } catch (RefusalException e) {
                throw misuse("--out: " + e.getMessage());
            }
            Flags.checkOutput(command, "--out", result, isStandardInput(source) ? Path.of("/dev/stdin") : source);
        }
    }

    private static boolean isStandardInput(Path source) {
        return source.toString().equals("-");
    }

    private Universe start(Path source) throws Failure {
        LifeEngine chosen = engine == null
                ? LifeEngine.AUTO
                : Flags.parse(command, "--engine", () -> Ids.parse(LifeEngine.values(), String.valueOf(engine)));
        try {
            return chosen.start(read(source));
        } catch (RefusalException e) {
            throw new Failure(source + ": " + e.getMessage());
        }
    }

    private Pattern read(Path source) throws Failure {
        try {
            Pattern.Clipped placed =
                    isStandardInput(source) ? PatternReader.read(System.in, rule) : PatternReader.read(source, rule);
            if (placed.dropped().signum() > 0) {
                Failure.report(source + ": " + Words.ENGLISH.format("life.dropped", placed.dropped()), err);
            }
            return placed.pattern();
        } catch (RefusalException e) {
            throw new Failure(source + ": " + e.getMessage());
        } catch (IOException e) {
            throw new Failure(Problem.of(Problem.Kind.UNREADABLE, source, e));
        }
    }

    private void save(Pattern pattern) throws Failure, StorageException {
        if (result != null) {
            try {
                PatternWriter writer = PatternWriter.forName(result);
                UserFiles.write(result, stream -> writer.write(pattern, stream));
            } catch (RefusalException e) {
                throw new Failure(Words.ENGLISH.format("life.not-saved", result, e.getMessage()));
            }
        }
    }

    private ParameterException misuse(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
