package snakefx;

import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;
import snakefx.cli.Failure;
import snakefx.cli.Frontend;
import snakefx.common.RefusalException;
import snakefx.content.expedition.Departure;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.net.Guest;
import snakefx.net.Invitation;
import snakefx.player.ExpeditionBook;
import snakefx.player.Language;
import snakefx.profile.Profile;
import snakefx.profile.ScoredPlay;
import snakefx.profile.StartedGame;
import snakefx.profile.Store;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.file.Problem;
import snakefx.terminal.JobControl;
import snakefx.terminal.TerminalGame;
import snakefx.terminal.Terminals;
import snakefx.text.Words;
import snakefx.ui.app.Router;
import snakefx.ui.app.SnakeApplication;

/** Wires the window and terminal play to the real disk, clocks and speakers. */
record Frontends(PrintWriter err) implements Frontend {
    /**
     * The time that quitting may take, which is enough to wait for another copy's lock. A game that hangs must still
     * end when it is told to.
     */
    private static final long SECONDS_TO_QUIT = 15;

    @Override
    public void home(DataFolder folder) throws Failure {
        open(() -> profile(folder), Router::home);
    }

    @Override
    public void play(DataFolder folder, Optional<Challenge> challenge) throws Failure {
        if (challenge.isPresent()) {
            open(() -> profile(folder), router -> router.play(challenge.get()));
        } else {
            Profile profile = profile(folder);
            StartedGame run = continuedRun(profile);
            open(() -> profile, router -> router.show(run));
        }
    }

    @Override
    public void watch(DataFolder folder, List<Replay> rounds) throws Failure {
        open(() -> profile(folder), router -> router.watch(rounds));
    }

    @Override
    public void expedition(DataFolder folder, Function<ExpeditionBook, Departure> departure) throws Failure {
        Profile profile = profile(folder);
        Store<ExpeditionBook> book = profile.expeditions().book();
        book.load();
        Departure chosen;
        try {
            chosen = departure.apply(book.await());
        } catch (RefusalException e) {
            throw new Failure(e.refusal().toString());
        }
        open(() -> profile, router -> router.expedition(chosen));
    }

    @Override
    public Guest join(DataFolder folder, Invitation invitation, Optional<String> name) throws Failure {
        var guests = new ConcurrentLinkedDeque<Guest>();
        open(
                () -> profile(folder),
                router -> router.join(invitation, name, left -> {
                    guests.add(left);
                    if (guests.getFirst().seat().isEmpty() && left.failure().isPresent()) {
                        SnakeApplication.quit();
                    }
                }));
        return guests.getLast();
    }

    @Override
    public void life(DataFolder folder, Optional<Pattern> pattern, Optional<Rule> rule) throws Failure {
        open(() -> profile(folder), router -> router.life(pattern, rule));
    }

    @Override
    public void terminal(DataFolder folder, Optional<Challenge> challenge) throws Failure {
        boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        Profile profile = profile(folder);
        StartedGame started = challenge.isPresent()
                ? StartedGame.start(challenge.get(), profile).join()
                : continuedRun(profile);
        Terminal terminal = Terminals.open().orElseThrow(() -> new Failure(Words.ENGLISH.get("terminal.none")));
        try (terminal) {
            Words words = Words.of(profile.settings().await().language(), Language.systemLocale());
            var game = new TerminalGame(terminal, words, colour, System::nanoTime);
            JobControl.attach(game);
            onStopSignal(game::stop);
            game.play(started, profile);
        } catch (IOException | IOError e) {
            throw new Failure(Words.ENGLISH.format("terminal.failed", e.getMessage()));
        } catch (RuntimeException e) {
            throw unexpected(e, profile);
        } finally {
            // The problems are reported only now, because the game's screen would have covered them.
            reportProblems(profile);
        }
    }

    private StartedGame continuedRun(Profile profile) throws Failure {
        Optional<Run> run = profile.runs().resume().join();
        if (run.isEmpty()) {
            profile.flush();
            reportProblems(profile);
            throw new Failure(Words.ENGLISH.get("continue.none"));
        }
        return new ScoredPlay(run.get(), profile.runs());
    }

    private static Failure unexpected(Throwable error, Profile profile) {
        Path log = profile.log(error);
        profile.flush();
        return new Failure(Words.ENGLISH.format("error.unexpected", log));
    }

    private void reportProblems(Profile profile) {
        report(profile.problems().others());
        report(profile.problems().unsaved());
    }

    private void report(List<Problem> problems) {
        problems.forEach(problem -> Failure.report(Words.ENGLISH.format(problem.message()), err));
    }

    private static Profile profile(DataFolder folder) {
        return new Profile(folder, Clock.system(ZoneId.systemDefault()));
    }

    /** Opens the window. The profile is made on another thread, while JavaFX starts. */
    private void open(Supplier<Profile> opening, Consumer<Router> firstScreen) throws Failure {
        CompletableFuture<Profile> profile = CompletableFuture.supplyAsync(opening);
        var started = new AtomicBoolean();
        try {
            SnakeApplication.run(profile, router -> {
                started.set(true);
                onStopSignal(SnakeApplication::quit);
                firstScreen.accept(router);
            });
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            throw started.get()
                    ? unexpected(e, profile.join())
                    : new Failure(Words.ENGLISH.format("window.no-display", e.getMessage()));
        }
        profile.join().flush();
        report(profile.join().problems().unsaved());
    }

    /**
     * Makes a stop signal, such as from Ctrl+C or a logout, quit as the player would, so that the run is entered and
     * kept.
     */
    private static void onStopSignal(Runnable quit) {
        Runnable handler = () -> {
            quit.run();
            CompletableFuture.delayedExecutor(SECONDS_TO_QUIT, TimeUnit.SECONDS)
                    .execute(() -> Runtime.getRuntime().halt(1));
        };
        List.of("INT", "TERM", "HUP").forEach(signal -> Signals.register(signal, handler));
    }
}
