package snakefx.ui.screen.result;

import java.util.Comparator;
import java.util.Optional;
import snakefx.content.Maze;
import snakefx.content.goal.Progress;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.text.Words;

/**
 * The result of a maze of the campaign. Its figure is what the stars go by if it was won, and else how far the run
 * came.
 */
record MazeResult(Maze maze, Score run, Optional<Progress> progress, Words words) implements RunResult {
    @Override
    public RunSummary summary(Standing standing, Store.State saveState) {
        String unsaved = saveState == Store.State.FAILED ? DOT + words.get("save", saveState) : "";
        if (!run.isWon()) {
            return new RunSummary(
                    words.get("ending", run.ending()),
                    progress.map(Progress::left).map(words::format).orElse("") + unsaved,
                    false);
        }
        Comparator<Score> betterFirst =
                Comparator.comparingLong(score -> maze.isSurvival() ? -score.apples() : score.millis());
        boolean isRecord = standing.ranking().stream()
                .filter(other -> other.isWon() && !other.id().equals(run.id()))
                .min(betterFirst)
                .filter(earlierBest -> betterFirst.compare(run, earlierBest) < 0)
                .isPresent();
        return new RunSummary(
                words.format("result.cleared", words.phrases().name(maze.level().id())),
                (isRecord ? words.get("result.record") + DOT : "") + nearness() + unsaved,
                isRecord);
    }

    @Override
    public String figure(double counted) {
        if (showsTime()) {
            return words.phrases().time(run.millis());
        }
        return progress.filter(any -> !run.isWon())
                .map(it -> words.format("pips", it.count(), it.total()))
                .orElse(Integer.toString(run.apples()));
    }

    @Override
    public boolean showsTime() {
        return maze.isSurvival() != run.isWon();
    }

    @Override
    public Optional<Integer> stars() {
        return Optional.of(!run.isWon() ? 0 : isGentle() ? 1 : maze.stars(run.millis(), run.apples()));
    }

    @Override
    public Optional<Maze> exit() {
        return Optional.of(
                        maze.next().filter(next -> run.isWon() && maze.isMain()).orElse(maze))
                .filter(Maze::isOnAMap);
    }

    @Override
    public Optional<Onward> onward() {
        return Optional.of(maze.next().filter(any -> maze.isMain()))
                .filter(any -> run.isWon() && maze.isOnAMap())
                .map(next -> new Onward(
                        next.isPresent() ? "campaign.next" : maze.isFinale() ? "campaign.ending" : "campaign.map",
                        next.map(Maze::setup)));
    }

    /** A time is rounded up to tenths of a second, so that a near miss never reads as none. */
    private String nearness() {
        if (isGentle()) {
            return words.get("result.gentle");
        }
        int next = maze.stars(run.millis(), run.apples()) + 1;
        if (next > Maze.MAX_STARS) {
            return words.get("result.all-stars");
        }
        return maze.isSurvival()
                ? words.format("result.apples-short", maze.applesFor(next) - run.apples(), next)
                : words.format("result.short", Math.ceil((run.millis() - maze.millisFor(next)) / 100.0) / 10, next);
    }

    private boolean isGentle() {
        return run.category().options().isGentle();
    }
}
