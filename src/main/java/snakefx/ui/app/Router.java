package snakefx.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import snakefx.content.Category;
import snakefx.content.Celebration;
import snakefx.content.Maze;
import snakefx.content.Puzzle;
import snakefx.content.PuzzleGame;
import snakefx.content.Setup;
import snakefx.content.expedition.Departure;
import snakefx.content.level.Pack;
import snakefx.content.level.PackReader;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.net.Guest;
import snakefx.net.Invitation;
import snakefx.player.Score;
import snakefx.profile.OpenLevel;
import snakefx.profile.Profile;
import snakefx.profile.PuzzlePlay;
import snakefx.profile.ScoredPlay;
import snakefx.profile.StartedGame;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.session.PlayFlow;
import snakefx.session.Run;
import snakefx.session.TestPlay;
import snakefx.storage.format.PlayedMatch;
import snakefx.ui.screen.base.BackgroundTasks;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.daily.DailyController;
import snakefx.ui.screen.daily.DailyViewModel;
import snakefx.ui.screen.editor.EditorController;
import snakefx.ui.screen.editor.EditorPanelController;
import snakefx.ui.screen.editor.EditorViewModel;
import snakefx.ui.screen.home.HomeController;
import snakefx.ui.screen.home.HomeViewModel;
import snakefx.ui.screen.library.LibraryController;
import snakefx.ui.screen.library.LibraryViewModel;
import snakefx.ui.screen.life.LifeController;
import snakefx.ui.screen.life.LifeDialogsController;
import snakefx.ui.screen.life.LifeViewModel;
import snakefx.ui.screen.newgame.NewGameController;
import snakefx.ui.screen.newgame.NewGameViewModel;
import snakefx.ui.screen.newgame.OptionsController;
import snakefx.ui.screen.newgame.PreviewController;
import snakefx.ui.screen.play.ArenaHudController;
import snakefx.ui.screen.play.HudController;
import snakefx.ui.screen.play.PauseController;
import snakefx.ui.screen.play.PlayController;
import snakefx.ui.screen.play.PlayViewModel;
import snakefx.ui.screen.play.TwistCardController;
import snakefx.ui.screen.puzzle.PuzzleController;
import snakefx.ui.screen.puzzle.PuzzleViewModel;
import snakefx.ui.screen.recent.RecentController;
import snakefx.ui.screen.recent.RecentViewModel;
import snakefx.ui.screen.result.ResultController;
import snakefx.ui.screen.result.ResultViewModel;
import snakefx.ui.screen.scores.ScoresController;
import snakefx.ui.screen.scores.ScoresViewModel;
import snakefx.ui.screen.statistics.StatisticsController;
import snakefx.ui.screen.statistics.StatisticsViewModel;
import snakefx.ui.screen.system.FileDialogs;

/**
 * Opens the screens. For each it creates the view model with what that needs, and pairs it with its FXML file and its
 * controller. A screen sees only its own few routes.
 */
public final class Router
        implements HomeViewModel.Routes,
                NewGameViewModel.Routes,
                EditorViewModel.Routes,
                LibraryViewModel.Routes,
                PlayViewModel.Routes,
                PuzzleViewModel.Routes,
                RecentViewModel.Routes,
                ResultViewModel.Routes,
                ScoresViewModel.Routes {

    private final ScreenStack stack;
    private final ScreenContext context;
    private final Profile profile;
    private final FileDialogs files;
    private final Runnable onQuit;
    private final ViewerRouter viewer;
    private final VersusRouter versus;
    private final PackRouter packs;
    private final ExpeditionRouter expeditions;
    private final SettingsRouter settings;
    private final StringProperty lastHomeEntry = new SimpleStringProperty("play");

    /** Loads what a screen needs before it opens. The loading is cancelled if the player goes elsewhere meanwhile. */
    private final BackgroundTasks loading;

    Router(ScreenStack stack, ScreenContext context, Profile profile, FileDialogs files, Runnable onQuit) {
        this.stack = stack;
        this.context = context;
        this.profile = profile;
        this.files = files;
        this.onQuit = onQuit;
        loading = new BackgroundTasks(context::words, context.notifier());
        viewer = new ViewerRouter(stack, context, profile, files, loading, this::play);
        versus = new VersusRouter(stack, context, profile, viewer, this::settings);
        packs = new PackRouter(stack, context, profile, this::play);
        expeditions = new ExpeditionRouter(stack, context, profile, loading, viewer, this);
        settings = new SettingsRouter(stack, context, profile.folder(), this::home);
        stack.onChange(loading::cancelAll);
    }

    public void home() {
        stack.clear();
        var model = new HomeViewModel(context, profile, lastHomeEntry, this);
        stack.push("home", model, new HomeController(model));
    }

    @Override
    public void newGame() {
        var model = new NewGameViewModel(
                context, profile.scores(), profile.campaign().value(), profile.levels(), this);
        stack.push(
                "new-game",
                model,
                new NewGameController(model),
                new OptionsController(model),
                new PreviewController(model));
    }

    @Override
    public void versus() {
        versus.lobby();
    }

    /** Joins a game at once. {@code onLeft} gets each guest whose connection has ended. */
    public void join(Invitation invitation, Optional<String> name, Consumer<Guest> onLeft) {
        versus.join(invitation, name, onLeft);
    }

    @Override
    public void expedition() {
        expeditions.camp();
    }

    public void expedition(Departure departure) {
        expeditions.begin(departure);
    }

    @Override
    public void collection() {
        new CollectionRouter(stack, context, profile).open();
    }

    @Override
    public void library() {
        openLibrary();
    }

    @Override
    public void open(Pack pack) {
        packs.open(pack);
    }

    @Override
    public void play(Setup setup) {
        play(Challenge.of(setup));
    }

    @Override
    public void play(Challenge challenge) {
        CompletableFuture<? extends StartedGame> starting = StartedGame.start(challenge, profile);
        if (starting.isDone()) {
            show(starting.join());
        } else {
            loading.run(starting::get, this::show);
        }
    }

    /** Opens the level or the code in a pasted text, unless a screen is open that would lose something by that. */
    @Override
    public void openCode(String text) {
        if (stack.allowsCodes()) {
            var pasted = new PasteRouter(
                    stack,
                    context,
                    profile,
                    this::play,
                    this::scores,
                    level -> openLibrary().paste(level));
            loading.run(() -> pasted.read(text), Runnable::run);
        }
    }

    @Override
    public void puzzles() {
        packs.puzzles(Puzzle.PACK);
    }

    @Override
    public void daily() {
        var model = new DailyViewModel(context, profile, this::play);
        stack.push("daily", model, new DailyController(model));
    }

    public void show(StartedGame game) {
        if (game instanceof ScoredPlay scored) {
            stack.clearDownTo(LibraryViewModel.class);
            pushPlay(scored, () -> result(scored.run(), scored.result().orElseThrow()));
        } else if (game instanceof PuzzlePlay puzzle) {
            var model = new PuzzleViewModel(context, puzzle, this);
            stack.push("puzzle", model, new PuzzleController(model));
        }
    }

    @Override
    public void continueRun() {
        playOn(profile.runs().resume());
    }

    @Override
    public void continueRun(String id) {
        playOn(profile.runs().resume(id));
    }

    @Override
    public void testPlay(Setup setup) {
        if (setup.kind() instanceof PuzzleGame) {
            show(PuzzlePlay.trial(setup, profile));
            return;
        }
        var test = new TestPlay(setup);
        pushPlay(test, () -> {
            back();
            context.notifier()
                    .inform(context.words().phrases().testPlayOutcome(test.run().game()));
        });
    }

    public void result(Run run, Score score) {
        stack.clearDownTo(LibraryViewModel.class);
        var model = new ResultViewModel(context, run, score, profile.records(), profile.clock(), this);
        stack.push("result", model, new ResultController(model));
    }

    @Override
    public void autopilot(Setup setup) {
        viewer.autopilot(setup);
    }

    @Override
    public void campaign() {
        campaign(Optional.empty());
    }

    public void campaign(Optional<Maze> selected) {
        packs.map(selected.map(Maze::pack).orElse(Maze.CAMPAIGN), selected);
    }

    @Override
    public void edit(OpenLevel level, Consumer<Optional<Path>> onClosed) {
        var model = new EditorViewModel(context, level, onClosed, this);
        stack.push("editor", model, new EditorController(model), new EditorPanelController(model));
    }

    @Override
    public void scores() {
        var model = new ScoresViewModel(context, profile.records(), profile.clock(), this);
        stack.push("scores", model, new ScoresController(model));
    }

    @Override
    public void recentGames() {
        var model = new RecentViewModel(context, profile.scores(), profile.matches(), profile.runs(), this);
        stack.push("recent", model, new RecentController(model));
    }

    @Override
    public void statistics(List<Category> charted) {
        var model = new StatisticsViewModel(context, profile.scores(), charted, profile.clock());
        stack.push("statistics", model, new StatisticsController(model));
    }

    public void watch(List<Replay> rounds) {
        viewer.watch(rounds);
    }

    @Override
    public void watch(Replay replay, Score run) {
        viewer.watch(replay, run);
    }

    @Override
    public void watch(Score run) {
        viewer.watch(run);
    }

    @Override
    public void watch(PlayedMatch match) {
        viewer.watch(match);
    }

    /** Installs a dropped pack, or opens a dropped file as a replay, unless the screen in view has a use for it. */
    public void openFile(Path file) {
        if (stack.top().filter(screen -> screen.openFile(file)).isPresent()) {
            return;
        }
        if (!PackReader.isPack(file)) {
            viewer.watch(file);
        } else if (stack.allowsCodes()) {
            openLibrary().openFile(file);
        }
    }

    @Override
    public void life() {
        life(Optional.empty(), Optional.empty());
    }

    public void life(Optional<Pattern> pattern, Optional<Rule> rule) {
        var model = new LifeViewModel(
                context, profile.openLife(), files, profile.clock(), pattern, rule, profile::judgeLife);
        stack.push("life", model, new LifeController(model), new LifeDialogsController(model));
    }

    @Override
    public void settings() {
        settings.open(false);
    }

    public void credits() {
        settings.credits();
    }

    @Override
    public void celebrate(Celebration occasion, Runnable afterwards) {
        packs.celebrate(occasion, afterwards);
    }

    /** Returns to the screen that opened this one, or else goes home. */
    @Override
    public void back() {
        if (!stack.pop()) {
            home();
        }
    }

    /**
     * Leaves a run for the library or the editor that it came from, or else for home. Its maze's map opens over that.
     */
    @Override
    public void leave(Optional<Maze> selected) {
        boolean isFromElsewhere = stack.pop();
        if (!isFromElsewhere) {
            home();
        }
        selected.filter(maze -> !isFromElsewhere || !maze.pack().equals(Maze.CAMPAIGN))
                .ifPresent(maze -> campaign(selected));
    }

    @Override
    public void quit() {
        onQuit.run();
    }

    private LibraryViewModel openLibrary() {
        var model = new LibraryViewModel(context, profile, files, this);
        stack.push("library", model, new LibraryController(model));
        return model;
    }

    private void playOn(Future<Optional<Run>> resumed) {
        loading.cancelAll();
        loading.run(
                resumed::get,
                found -> found.map(run -> new ScoredPlay(run, profile.runs())).ifPresentOrElse(this::show, () -> {
                    home();
                    context.notifier().inform(context.words().get("continue.gone"));
                }));
    }

    private void pushPlay(PlayFlow flow, Runnable onFinished) {
        var model = new PlayViewModel(context, flow, profile.scores(), onFinished, this);
        stack.push(
                flow.run().setup().kind().arena().isPresent() ? "arena" : "play",
                model,
                new PlayController(model),
                new HudController(model),
                new ArenaHudController(model),
                new PauseController(model),
                new TwistCardController(model));
    }
}
