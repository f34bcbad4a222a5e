package snakefx.ui.screen.result;

import java.util.Comparator;
import snakefx.content.Category;
import snakefx.content.Maze;
import snakefx.content.Medal;
import snakefx.content.goal.Objective;
import snakefx.content.goal.ReachExit;
import snakefx.content.goal.Survive;
import snakefx.engine.state.GameView;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.replay.Ending;
import snakefx.text.Words;

/**
 * What the result says of a run.
 *
 * @param figure the large figure: what a maze's stars go by if it was won, how far the run came if not, and otherwise
 *     the score
 * @param verdict how the run compares with earlier ones, and how near the next star or the goal was
 * @param isRecord whether the run beat an earlier best
 */
record RunSummary(String headline, String figure, String verdict, boolean isRecord) {
    private static final String DOT = " · ";

    static RunSummary of(Score run, Standing standing, Store.State saveState, Words words) {
        return new RunSummary(
                words.get("ending", run.ending()),
                Integer.toString(run.points()),
                medals(run, words) + words.phrases().rankAndSaveState(standing, run.category(), saveState),
                standing.newBest());
    }

    static RunSummary ofMaze(
            Maze maze, Score run, GameView game, Standing standing, Store.State saveState, Words words) {
        String unsaved = saveState == Store.State.FAILED ? DOT + words.get("save", saveState) : "";
        if (!run.ending().equals(Ending.WON)) {
            Objective goal = maze.level().objective();
            return new RunSummary(
                    words.get("ending", run.ending()),
                    progress(goal, game, words),
                    stillToDo(goal, game, words) + unsaved,
                    false);
        }
        Comparator<Score> betterFirst =
                Comparator.comparingLong(score -> maze.isSurvival() ? -score.apples() : score.millis());
        boolean isRecord = standing.ranking().stream()
                .filter(other ->
                        other.ending().equals(Ending.WON) && !other.id().equals(run.id()))
                .min(betterFirst)
                .filter(earlierBest -> betterFirst.compare(run, earlierBest) < 0)
                .isPresent();
        return new RunSummary(
                words.format("result.cleared", words.phrases().name(maze.level().id())),
                maze.isSurvival()
                        ? Integer.toString(run.apples())
                        : words.phrases().time(run.millis()),
                (isRecord ? words.get("result.record") + DOT : "") + nearness(maze, run, words) + unsaved,
                isRecord);
    }

    /** Returns the medal that a daily challenge has earned and the way to the next, each with a dot after it. */
    private static String medals(Score run, Words words) {
        Category game = run.category();
        return Medal.earnedBy(run.points(), game)
                        .map(medal -> words.get("medal", medal) + DOT)
                        .orElse("")
                + Medal.nextAfter(run.points(), game)
                        .map(medal -> words.phrases().toGo(medal, run.points(), game) + DOT)
                        .orElse("");
    }

    private static String progress(Objective goal, GameView game, Words words) {
        if (goal instanceof Survive) {
            return words.phrases().time(game.millis());
        }
        int eaten = game.player().applesEaten();
        return words.format("pips", eaten, Math.max(eaten, goal.apples().orElse(eaten + goal.applesToGo(game))));
    }

    private static String stillToDo(Objective goal, GameView game, Words words) {
        if (goal instanceof Survive survive) {
            return words.format("result.seconds-to-go", inTenths(Math.max(1, survive.millis() - game.millis())));
        }
        int apples = goal.applesToGo(game);
        return apples == 0 && goal instanceof ReachExit
                ? words.get("result.exit-was-open")
                : words.format("result.to-go", Math.max(1, apples));
    }

    private static String nearness(Maze maze, Score run, Words words) {
        int next = maze.stars(run.millis(), run.apples()) + 1;
        if (next > Maze.MAX_STARS) {
            return words.get("result.all-stars");
        }
        return maze.isSurvival()
                ? words.format("result.apples-short", maze.applesFor(next) - run.apples(), next)
                : words.format("result.short", inTenths(run.millis() - maze.millisFor(next)), next);
    }

    /** Rounds a time up to tenths of a second, so that a near miss never reads as none. */
    private static double inTenths(long millis) {
        return Math.ceil(millis / 100.0) / 10;
    }
}
