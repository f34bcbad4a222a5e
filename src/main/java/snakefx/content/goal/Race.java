package snakefx.content.goal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import snakefx.common.Message;
import snakefx.content.twist.Comeback;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.TwistSpec;

/** The goal of eating some apples before a bot, the second snake, has eaten as many. A tie goes to the player. */
public record Race(int count, Rival bot) implements Objective {
    private static final int RIVAL = 1;

    @Override
    public String id() {
        return "rival";
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        return Optional.of(Progress.ofApples(
                game, count, OptionalInt.of(game.snakes().get(RIVAL).applesEaten())));
    }

    @Override
    public Message sentence(String group) {
        return Message.of(group + ".rival", count, Message.of("editor.rival." + bot.id()));
    }

    @Override
    public Message tally(Progress progress) {
        return Message.of("terminal.rival", progress.count(), progress.rival().orElseThrow());
    }

    @Override
    public Optional<Rival> rival() {
        return Optional.of(bot);
    }

    @Override
    public List<TwistSpec> twists() {
        return List.of(TwistSpec.of(Comeback.TYPE).ownedBy(RIVAL));
    }

    @Override
    public Verdict judge(GameView game) {
        if (!game.player().alive()) {
            return Verdict.DEAD;
        }
        if (game.player().applesEaten() >= count) {
            return Verdict.wonBy(game.player());
        }
        return game.snakes().get(RIVAL).applesEaten() >= count ? Verdict.LOST : Verdict.PLAYING;
    }
}
