package snakefx.ui.app;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import snakefx.content.Setup;
import snakefx.player.Score;
import snakefx.profile.Profile;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.format.PlayedMatch;
import snakefx.text.Words;
import snakefx.ui.screen.autopilot.AutopilotController;
import snakefx.ui.screen.autopilot.AutopilotViewModel;
import snakefx.ui.screen.base.BackgroundTasks;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.replay.ReplayController;
import snakefx.ui.screen.replay.ReplayViewModel;
import snakefx.ui.screen.system.FileDialogs;

/** Opens the replay viewer on a run, a match or a file, and the screen on which the autopilot is watched. */
final class ViewerRouter {
    private final ScreenStack stack;
    private final ScreenContext context;
    private final Profile profile;
    private final FileDialogs files;
    private final BackgroundTasks loading;
    private final Consumer<Challenge> onRace;

    ViewerRouter(
            ScreenStack stack,
            ScreenContext context,
            Profile profile,
            FileDialogs files,
            BackgroundTasks loading,
            Consumer<Challenge> onRace) {
        this.stack = stack;
        this.context = context;
        this.profile = profile;
        this.files = files;
        this.loading = loading;
        this.onRace = onRace;
    }

    void watch(PlayedMatch played) {
        open(played.match().rounds(), byline(context.words().get("match.title"), played.date()), "");
    }

    void watch(Score run) {
        loading.run(
                profile.records().replayOf(run)::get,
                found -> found.ifPresentOrElse(
                        replay -> watch(replay, run),
                        () -> context.notifier().inform(context.words().get("replay.none"))));
    }

    void watch(List<Replay> rounds) {
        open(rounds, Optional.empty(), "");
    }

    void watch(Replay replay, Score run) {
        open(List.of(replay), byline(Words.printable(run.name()), run.date()), run.name());
    }

    void watch(Path file) {
        loading.run(() -> ReplayFiles.read(file), this::watch);
    }

    void autopilot(Setup setup) {
        var model = new AutopilotViewModel(context, setup);
        stack.push("autopilot", model, new AutopilotController(model));
    }

    private void open(List<Replay> rounds, Optional<String> byline, String player) {
        var model = new ReplayViewModel(context, rounds, byline, player, profile.records(), files, onRace);
        stack.push("replay", model, new ReplayController(model));
    }

    private Optional<String> byline(String who, Instant when) {
        return Optional.of(context.words()
                .format("replay.byline", who, context.words().phrases().date(when, profile.clock())));
    }
}
