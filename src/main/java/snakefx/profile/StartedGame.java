package snakefx.profile;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import snakefx.content.Daily;
import snakefx.content.PuzzleGame;
import snakefx.content.Setup;
import snakefx.player.Option;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.session.Run;

/**
 * A game that a front end is to show. What starting one means is decided here, for the window and the terminal alike.
 */
public sealed interface StartedGame permits ScoredPlay, PuzzlePlay {
    /**
     * Starts a game, at once unless a file has to be read. A puzzle goes on where it was left. Today's challenge is
     * raced against its best run, unless it comes with a ghost. A game on the open field is remembered for Play.
     */
    static CompletableFuture<? extends StartedGame> start(Challenge challenge, Profile profile) {
        Setup setup = Daily.datedIfToday(profile.runs().today(), challenge.setup());
        if (setup.kind() instanceof PuzzleGame) {
            return PuzzlePlay.open(setup, profile);
        }
        if (setup.level().isEmpty()) {
            profile.settings().change(old -> old.withLastGame(setup));
        }
        if (challenge.sender().isPresent()) {
            profile.records().friends().keep(List.of(challenge), profile.clock(), added -> {});
        }
        boolean isGentle =
                challenge.ghost().isEmpty() && profile.settings().value().has(Option.GENTLE_SPEED);
        CompletableFuture<Optional<Replay>> ghost = challenge.ghost().isEmpty() && setup.kind() instanceof Daily
                ? profile.records().bestReplay(setup.category())
                : CompletableFuture.completedFuture(challenge.ghost());
        return ghost.thenApply(raced -> new ScoredPlay(
                new Run(new Challenge(isGentle ? setup.gently() : setup, raced, challenge.sender())), profile.runs()));
    }
}
