package snakefx.content.goal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import snakefx.common.Message;
import snakefx.content.twist.Burrows;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.TwistSpec;

/**
 * The goal of an expedition's room, which is to enter a burrow once those are open.
 *
 * @param task what opens the burrows
 */
public record ReachBurrow(Objective task) implements Objective {
    @Override
    public String id() {
        return task.id();
    }

    @Override
    public List<TwistSpec> twists() {
        return List.of(TwistSpec.of(Burrows.TYPE));
    }

    @Override
    public String icon() {
        return task.icon();
    }

    @Override
    public Optional<String> music() {
        return task.music();
    }

    @Override
    public Message sentence(String group) {
        return task.sentence(group);
    }

    @Override
    public OptionalLong durationMillis() {
        return task.durationMillis();
    }

    @Override
    public boolean needsFood(GameView game) {
        return task.needsFood(game);
    }

    @Override
    public boolean opensExit(GameView game) {
        return task.judge(game).status() == Status.WON;
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        return task.progress(game)
                .map(done -> Burrows.areOpen(game) && !(task instanceof GetAcross)
                        ? new Progress(
                                done.count(),
                                done.total(),
                                1,
                                done.target(),
                                Message.of("room.choose-a-burrow"),
                                true,
                                OptionalInt.empty())
                        : done);
    }

    @Override
    public Message toDo(Progress progress) {
        return progress.isExitOpen() ? progress.left() : task.toDo(progress);
    }

    @Override
    public Verdict judge(GameView game) {
        if (!game.player().alive()) {
            return Verdict.DEAD;
        }
        return game.hasGround(Burrows.OPEN, game.player().head()) ? Verdict.wonBy(game.player()) : Verdict.PLAYING;
    }
}
