package snakefx.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.stage.Stage;
import snakefx.content.Setup;
import snakefx.content.level.LevelDraft;
import snakefx.engine.state.GameView;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.player.Score;
import snakefx.profile.Profile;
import snakefx.profile.ScoredPlay;
import snakefx.replay.Ending;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.replay.ReplayIndex;
import snakefx.session.MatchSession;
import snakefx.session.PlayFlow;
import snakefx.session.Run;
import snakefx.session.TestPlay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.audio.Speaker;
import snakefx.ui.screen.FileDialogs;
import snakefx.ui.screen.Later;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.autopilot.AutopilotController;
import snakefx.ui.screen.campaign.CampaignController;
import snakefx.ui.screen.credits.CreditsController;
import snakefx.ui.screen.editor.EditorController;
import snakefx.ui.screen.home.HomeController;
import snakefx.ui.screen.life.LifeController;
import snakefx.ui.screen.life.LifeDialogs;
import snakefx.ui.screen.newgame.NewGameController;
import snakefx.ui.screen.play.Hud;
import snakefx.ui.screen.play.PlayController;
import snakefx.ui.screen.recent.RecentController;
import snakefx.ui.screen.replay.ReplayController;
import snakefx.ui.screen.result.MatchResultController;
import snakefx.ui.screen.result.ResultController;
import snakefx.ui.screen.scores.ScoresController;
import snakefx.ui.screen.settings.SettingsController;
import snakefx.ui.screen.statistics.StatisticsController;

/** Pairs each FXML file with its controller, and hands that what it needs. */
record Screens(
        Stage stage,
        ScreenStack stack,
        Toast toast,
        Profile profile,
        Speaker speaker,
        FileDialogs files,
        LongSupplier nanos)
        implements Navigator {
    @Override
    public void home() {
        stack.replace("home", new HomeController(this, profile, nanos));
    }

    @Override
    public void newGame() {
        stack.push("new-game", new NewGameController(this, profile));
    }

    @Override
    public void play(Setup setup) {
        if (setup.isMatch()) {
            var match = new MatchSession(setup, profile.matches()::save);
            play(match, () -> result(match.match(), match.run().game()));
        } else if (setup.day().isEmpty()) {
            play(new Run(setup));
        } else {
            Later.then(profile.runs().bestReplay(setup.category()), best -> play(new Run(setup, best)));
        }
    }

    @Override
    public void play(Run session) {
        var scored = new ScoredPlay(session, profile.runs());
        play(scored, () -> result(scored.run(), scored.result().orElseThrow()));
    }

    private void play(PlayFlow occasion, Runnable onFinished) {
        profile.remember(occasion.run().setup());
        stack.replace("play", new PlayController(occasion, onFinished, this, profile, speaker, nanos), new Hud());
    }

    @Override
    public void tryOut(Setup setup) {
        var test = new TestPlay(setup);
        Runnable onFinished = () -> {
            GameView game = test.run().game();
            back();
            announce(Words.ENGLISH.format(
                    "trial.over",
                    Words.ENGLISH.get("ending", Ending.of(game)),
                    game.player().score(),
                    Phrases.time(game.millis())));
        };
        stack.push("play", new PlayController(test, onFinished, this, profile, speaker, nanos), new Hud());
    }

    @Override
    public void result(Run finished, Score score) {
        stack.replace("result", new ResultController(finished, score, this, profile, speaker, nanos));
    }

    @Override
    public void result(Match match, GameView lastRound) {
        stack.replace("match-result", new MatchResultController(match, lastRound, this, profile, nanos));
    }

    @Override
    public void autopilot(Setup setup) {
        stack.push("watch", new AutopilotController(setup, profile, speaker, nanos));
    }

    @Override
    public void campaign() {
        stack.push("campaign", new CampaignController(this, profile));
    }

    @Override
    public void edit(LevelDraft sketch, Optional<Path> file, Consumer<Path> onSaved) {
        stack.push("editor", new EditorController(sketch, file, onSaved, this, profile));
    }

    @Override
    public void scores() {
        stack.push("scores", new ScoresController(this, profile));
    }

    @Override
    public void recentRuns() {
        stack.push("recent", new RecentController(this, profile));
    }

    @Override
    public void statistics() {
        stack.push("statistics", new StatisticsController(profile));
    }

    @Override
    public void watch(List<Replay> rounds) {
        Later.then(
                profile.inBackground(() -> rounds.stream().map(Screens::index).toList()),
                surveys -> stack.push("replay", new ReplayController(surveys, this, profile, speaker, files, nanos)));
    }

    @Override
    public void watch(Score run) {
        Later.then(
                profile.runs().replayOf(run),
                found -> found.map(List::of)
                        .ifPresentOrElse(this::watch, () -> announce(Words.ENGLISH.get("replay.none"))));
    }

    @Override
    public void open(Path file) {
        if (!stack.top().dropped(file)) {
            Later.then(profile.inBackground(() -> read(file)), Runnable::run);
        }
    }

    @Override
    public void life(Optional<Pattern> pattern, Optional<Rule> rule) {
        var sandbox = new LifeController(this, profile, files, nanos);
        stack.push("life", sandbox, new LifeDialogs());
        sandbox.start(pattern, rule);
    }

    @Override
    public void settings() {
        stack.push("settings", new SettingsController(this, profile, speaker));
    }

    @Override
    public void credits() {
        stack.push("credits", new CreditsController(profile));
    }

    @Override
    public void back() {
        if (!stack.pop()) {
            home();
        }
    }

    @Override
    public void quit() {
        stage.close();
    }

    @Override
    public void announce(String message) {
        toast.inform(Words.printable(message));
    }

    @Override
    public void warn(String message) {
        toast.warn(Words.printable(message));
    }

    /** Returns what to do about a replay file. */
    private Runnable read(Path file) {
        try {
            List<Replay> rounds = ReplayFiles.read(file);
            return () -> watch(rounds);
        } catch (StorageException e) {
            return () -> warn(Words.ENGLISH.format(e.problem().message()));
        }
    }

    private static ReplayIndex index(Replay replay) {
        try {
            return ReplayIndex.of(replay);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
