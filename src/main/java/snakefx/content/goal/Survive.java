package snakefx.content.goal;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import snakefx.common.Message;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Verdict;

/** The goal of being alive after some time. Filling the board wins too. */
public record Survive(int seconds) implements Objective {
    @Override
    public String id() {
        return "survive";
    }

    @Override
    public OptionalLong durationMillis() {
        return OptionalLong.of(millis());
    }

    /** The time that is left is rounded up to tenths of a second, so that a near miss never reads as none. */
    @Override
    public Optional<Progress> progress(GameView game) {
        double left = Math.ceil(Math.max(1, millis() - game.millis()) / 100.0) / 10;
        return Optional.of(new Progress(
                game.player().applesEaten(),
                0,
                (double) game.millis() / millis(),
                Message.of("play.survive"),
                Message.of("result.seconds-to-go", left),
                false,
                OptionalInt.empty()));
    }

    @Override
    public Message toDo(Progress progress) {
        return Message.of("room.hold-out", Math.max(1, (int) Math.ceil(seconds * (1 - progress.share()))));
    }

    @Override
    public Message sentence(String group) {
        return Message.of(group + ".survive", seconds);
    }

    @Override
    public boolean needsFood(GameView game) {
        return false;
    }

    @Override
    public Verdict judge(GameView game) {
        return game.player().alive() && game.millis() >= millis()
                ? Verdict.wonBy(game.player())
                : new FillBoard().judge(game);
    }

    private long millis() {
        return 1000L * seconds;
    }
}
