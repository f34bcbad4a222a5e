package snakefx.content.goal;

import java.util.Optional;
import java.util.OptionalInt;
import snakefx.common.Message;
import snakefx.content.creature.Species;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Verdict;

/** The goal of a level that has a boss. Its progress shows the health that the boss has left. */
public record BeatBoss(Species boss) implements Objective {
    @Override
    public String id() {
        return "boss";
    }

    @Override
    public String icon() {
        return "twists/" + boss.twist().id();
    }

    @Override
    public Message tally(Progress progress) {
        return Message.of("pips", progress.count(), progress.total());
    }

    @Override
    public Optional<String> music() {
        return Optional.of(boss.twist().id());
    }

    @Override
    public boolean needsFood(GameView game) {
        return false;
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        int left = Math.max(0, health() - boss.catchesIn(game));
        return Optional.of(new Progress(
                health() - left,
                health(),
                (double) left / health(),
                Message.of("twist." + boss.twist().id()),
                Message.of("result.hits-to-go", left),
                false,
                OptionalInt.empty()));
    }

    @Override
    public Message toDo(Progress progress) {
        return progress.target();
    }

    @Override
    public Verdict judge(GameView game) {
        if (!game.player().alive()) {
            return Verdict.DEAD;
        }
        return boss.catchesIn(game) >= health() ? Verdict.wonBy(game.player()) : Verdict.PLAYING;
    }

    private int health() {
        return boss.health().orElseThrow();
    }
}
