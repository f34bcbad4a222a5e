package snakefx.content.goal;

import java.util.Optional;
import java.util.OptionalInt;
import snakefx.common.Message;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Verdict;

/** The goal of catching a number of creatures. */
public record Catch(int count) implements Objective {
    @Override
    public String id() {
        return "catch";
    }

    @Override
    public String icon() {
        return "icons/goal-catch";
    }

    @Override
    public Message tally(Progress progress) {
        return Message.of("pips", progress.count(), progress.total());
    }

    @Override
    public int catchesToWin() {
        return count;
    }

    @Override
    public boolean needsFood(GameView game) {
        return false;
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        int caught = Math.min(count, game.catchesInAll());
        return Optional.of(new Progress(
                caught,
                count,
                (double) caught / count,
                Message.of("play.goal", count),
                Message.of("result.catches-to-go", count - caught),
                false,
                OptionalInt.empty()));
    }

    @Override
    public Message toDo(Progress progress) {
        return Message.of("goal.catch", Math.max(1, count - progress.count()));
    }

    @Override
    public Message sentence(String group) {
        return Message.of(group + ".catch", count);
    }

    @Override
    public Verdict judge(GameView game) {
        return game.player().alive() && game.catchesInAll() >= count
                ? Verdict.wonBy(game.player())
                : new FillBoard().judge(game);
    }
}
