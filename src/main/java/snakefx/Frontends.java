package snakefx;

import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jline.terminal.Terminal;
import snakefx.cli.Failure;
import snakefx.cli.Frontend;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.mode.Setup;
import snakefx.run.Replay;
import snakefx.run.Session;
import snakefx.run.Survey;
import snakefx.storage.DataFolder;
import snakefx.storage.Profile;
import snakefx.terminal.TerminalGame;
import snakefx.terminal.Terminals;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.Navigator;
import snakefx.ui.audio.ClipPlayer;
import snakefx.ui.window.GameWindow;
import snakefx.ui.window.SystemDialogs;

/** Wires the window and terminal play to the real disk, clocks and speakers. */
record Frontends(PrintWriter err) implements Frontend {
    @Override
    public void home(DataFolder folder) throws Failure {
        open(profile(folder), Navigator::home);
    }

    @Override
    public void play(DataFolder folder, Optional<Setup> setup) throws Failure {
        Profile profile = profile(folder);
        Session session = session(setup, profile);
        open(profile, navigator -> navigator.play(session));
    }

    @Override
    public void watch(DataFolder folder, Replay replay) throws Failure {
        Survey survey = Survey.of(replay);
        open(profile(folder), navigator -> navigator.watch(survey));
    }

    @Override
    public void life(DataFolder folder, Optional<Pattern> pattern, Optional<Rule> rule) throws Failure {
        open(profile(folder), navigator -> navigator.life(pattern, rule));
    }

    @Override
    public void terminal(DataFolder folder, Optional<Setup> setup) throws Failure {
        boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        Profile profile = profile(folder);
        Session session = session(setup, profile);
        Terminal terminal = Terminals.open().orElseThrow(() -> new Failure(Words.get("terminal.none")));
        try (terminal) {
            var game = new TerminalGame(terminal, colour, System::nanoTime);
            Terminals.onStopSignal(game::stop);
            game.play(session, profile);
        } catch (IOException | IOError e) {
            throw new Failure(Words.format("terminal.failed", e.getMessage()));
        } finally {
            // Only now, as the game's screen would have covered them.
            reportProblems(profile);
        }
    }

    private Session session(Optional<Setup> setup, Profile profile) throws Failure {
        Optional<Session> session =
                setup.map(Session::new).or(() -> profile.runs().resume().join());
        if (session.isEmpty()) {
            profile.flush();
            reportProblems(profile);
            throw new Failure(Words.get("continue.none"));
        }
        return session.get();
    }

    private void reportProblems(Profile profile) {
        profile.onProblem(problem -> Failure.report(Phrases.problem(problem), err));
    }

    /** It reads the settings in the background, and so while JavaFX starts. */
    private static Profile profile(DataFolder folder) {
        return new Profile(folder, Clock.system(ZoneId.systemDefault()));
    }

    private static void open(Profile profile, Consumer<Navigator> firstScreen) throws Failure {
        startToolkit();
        Runtime.getRuntime().addShutdownHook(new Thread(profile::flush, "snakefx-flush"));
        var sounds = new ClipPlayer();
        var closed = new CompletableFuture<Void>();
        Runnable show = () -> {
            var stage = new Stage();
            stage.setOnHidden(event -> closed.complete(null));
            new GameWindow(stage, profile, sounds, new SystemDialogs(stage), System::nanoTime).open(firstScreen);
            sounds.warmUp();
        };
        try {
            CompletableFuture.runAsync(show, Platform::runLater).join();
        } catch (CompletionException e) {
            throw new Failure(Words.format("window.failed", e.getCause()));
        }
        closed.join();
    }

    private static void startToolkit() throws Failure {
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            throw new Failure(Words.format("window.no-display", e.getMessage()));
        }
    }
}
