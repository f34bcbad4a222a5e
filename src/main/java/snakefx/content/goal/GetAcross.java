package snakefx.content.goal;

import java.util.Optional;
import java.util.OptionalInt;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Verdict;

/** The task of a room whose burrows are open from the start, at the end of a long way. */
public record GetAcross() implements Objective {
    @Override
    public String id() {
        return "across";
    }

    @Override
    public boolean needsFood(GameView game) {
        return false;
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        return Optional.of(new Progress(0, 0, 0, sentence("goal"), sentence("goal"), false, OptionalInt.empty()));
    }

    @Override
    public Verdict judge(GameView game) {
        return Verdict.wonBy(game.player());
    }
}
