package snakefx.ui.screen.result;

import snakefx.content.Setup;
import snakefx.content.arena.Feats;
import snakefx.engine.state.Crash;
import snakefx.engine.state.GameView;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.text.Words;

/** The result of a run in the arena, which names the snake that ended it and tells what the player did there. */
record ArenaResult(ScoreResult score, Setup setup, GameView game) implements RunResult {
    @Override
    public RunSummary summary(Standing standing, Store.State saveState) {
        Words words = score.words();
        RunSummary plain = score.summary(standing, saveState);
        Feats feats = Feats.of(game, 0).orElseThrow();
        return new RunSummary(
                Crash.of(game.player(), game)
                        .map(crash -> words.format(
                                crash.isHeadOn() ? "arena.head-on" : "arena.ran-into",
                                words.phrases().snake(setup, crash.other().index())))
                        .orElse(plain.headline()),
                words.format(
                                "arena.result",
                                words.phrases().place(feats.bestPlace()),
                                feats.crownMillis() / 1000,
                                feats.cutOff())
                        + "\n" + plain.verdict(),
                plain.isRecord());
    }

    @Override
    public String figure(double counted) {
        return score.figure(counted);
    }
}
