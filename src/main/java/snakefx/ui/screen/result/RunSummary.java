package snakefx.ui.screen.result;

import java.util.OptionalLong;
import snakefx.content.Maze;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.replay.Ending;
import snakefx.text.Phrases;
import snakefx.text.Words;

/**
 * What the result says of a run.
 *
 * @param figure the large figure: the time of a maze that was won, and otherwise the score
 * @param verdict how the run compares with earlier ones, and how near the next star or the goal was
 * @param isRecord whether the run beat an earlier best
 */
record RunSummary(String headline, String figure, String verdict, boolean isRecord) {
    private static final String DOT = " · ";

    static RunSummary of(Score run, Standing standing, Store.State saveState, Words words) {
        return new RunSummary(
                words.get("ending", run.ending()),
                Integer.toString(run.points()),
                words.phrases().rankAndSaveState(standing, run.category(), saveState),
                standing.newBest());
    }

    static RunSummary ofMaze(Maze maze, Score run, Standing standing, Store.State saveState, Words words) {
        String unsaved = saveState == Store.State.FAILED ? DOT + words.get("save", saveState) : "";
        if (!run.ending().equals(Ending.WON)) {
            int goal = maze.setup().objective().apples().orElseThrow();
            return new RunSummary(
                    words.get("ending", run.ending()),
                    words.format("pips", run.apples(), goal),
                    words.format("result.to-go", Math.max(1, goal - run.apples())) + unsaved,
                    false);
        }
        OptionalLong earlierBest = standing.ranking().stream()
                .filter(other ->
                        other.ending().equals(Ending.WON) && !other.id().equals(run.id()))
                .mapToLong(Score::millis)
                .min();
        boolean isRecord = earlierBest.isPresent() && run.millis() < earlierBest.getAsLong();
        return new RunSummary(
                words.format("result.cleared", maze.level().name()),
                Phrases.time(run.millis()),
                (isRecord ? words.get("result.record") + DOT : "") + nearness(maze, run.millis(), words) + unsaved,
                isRecord);
    }

    /** The time that was missing is rounded up to tenths of a second, so that a near miss never reads as none. */
    private static String nearness(Maze maze, long millis, Words words) {
        int stars = maze.stars(millis, 0);
        return stars == Maze.MAX_STARS
                ? words.get("result.all-stars")
                : words.format("result.short", Math.ceil((millis - maze.millisFor(stars + 1)) / 100.0) / 10, stars + 1);
    }
}
