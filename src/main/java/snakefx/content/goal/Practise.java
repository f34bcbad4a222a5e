package snakefx.content.goal;

import java.util.Optional;
import java.util.OptionalInt;
import snakefx.common.Message;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.TwistType;

/**
 * The task of a room that teaches a twist: to bring about one of its events a few times.
 *
 * @param orCatches the catches that end the lesson too, because a perk may leave nothing to practise on
 */
public record Practise(TwistType twist, EventType event, int times, int orCatches) implements Objective {
    @Override
    public String id() {
        return "practise";
    }

    @Override
    public boolean needsFood(GameView game) {
        return false;
    }

    @Override
    public Message sentence(String group) {
        return Message.of(group + ".practise." + twist.id(), times);
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        int done = Math.min(times, game.eventCounts().getOrDefault(event.id(), 0));
        return Optional.of(new Progress(
                done,
                times,
                (double) done / times,
                Message.of("play.goal", times),
                Message.of("room.practise." + twist.id(), times - done),
                false,
                OptionalInt.empty()));
    }

    @Override
    public Verdict judge(GameView game) {
        return game.eventCounts().getOrDefault(event.id(), 0) >= times || game.catchesInAll() >= orCatches
                ? Verdict.wonBy(game.player())
                : Verdict.PLAYING;
    }
}
