package snakefx.ui.screen.result;

import snakefx.content.Category;
import snakefx.content.Medal;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.text.Words;

/** The result of a run that was played for its score. */
record ScoreResult(Score run, Words words) implements RunResult {
    @Override
    public RunSummary summary(Standing standing, Store.State saveState) {
        Category game = run.category();
        String earned = Medal.earnedBy(run.points(), game)
                .map(medal -> words.get("medal", medal) + DOT)
                .orElse("");
        String next = Medal.nextAfter(run.points(), game)
                .map(medal -> words.phrases().toGo(medal, run.points(), game) + DOT)
                .orElse("");
        return new RunSummary(
                words.get("ending", run.ending()),
                earned + next + words.phrases().rankAndSaveState(standing, game, saveState),
                standing.newBest());
    }

    @Override
    public String figure(double counted) {
        return Long.toString(Math.round(counted * run.points()));
    }
}
