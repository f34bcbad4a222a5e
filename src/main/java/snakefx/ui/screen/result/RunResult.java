package snakefx.ui.screen.result;

import java.util.Optional;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.session.Run;
import snakefx.text.Words;

/** What the result screen shows of a run, which depends on the kind of game. */
sealed interface RunResult permits ScoreResult, MazeResult, ArenaResult {
    String DOT = " · ";

    static RunResult of(Run run, Score score, Words words) {
        return run.setup()
                .kind()
                .stop()
                .<RunResult>map(maze ->
                        new MazeResult(maze, score, run.setup().objective().progress(run.game()), words))
                .or(() -> run.setup()
                        .kind()
                        .arena()
                        .map(any -> new ArenaResult(new ScoreResult(score, words), run.setup(), run.game())))
                .orElse(new ScoreResult(score, words));
    }

    RunSummary summary(Standing standing, Store.State saveState);

    /** Returns the large figure, when its count has come so far from 0 to 1. */
    String figure(double counted);

    /** Returns whether that figure is a time, and not a number of apples or points. */
    default boolean showsTime() {
        return false;
    }

    /** Returns the stars that the run earned, if stars say how good it was. Otherwise a table of scores does. */
    default Optional<Integer> stars() {
        return Optional.empty();
    }

    /** Returns the stop on the campaign's map that Esc leads to, if it does not lead to the menu. */
    default Optional<Maze> exit() {
        return Optional.empty();
    }

    /** Returns the way on, if the main button does something other than play again. */
    default Optional<Onward> onward() {
        return Optional.empty();
    }

    /** The words on the main button, and the game that it starts. With none it leads where Esc does. */
    record Onward(String label, Optional<Setup> game) {}
}
