package snakefx.content.goal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import snakefx.content.twist.Twists;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Verdict;

/** The goal of eating every apple and crate that the level placed. Only a puzzle has it by itself. */
public record ClearBoard() implements Objective {
    @Override
    public String id() {
        return "clear";
    }

    @Override
    public boolean hasRandomApples() {
        return false;
    }

    @Override
    public List<Item> required(GameView game) {
        return game.items().stream().filter(item -> item.type().givesFood()).toList();
    }

    @Override
    public boolean needsFood(GameView game) {
        return !required(game).isEmpty();
    }

    @Override
    public Verdict judge(GameView game) {
        if (!game.player().alive()) {
            return Verdict.DEAD;
        }
        return needsFood(game) ? Verdict.PLAYING : Verdict.wonBy(game.player());
    }

    /** Two apples that a level has marked as a pair count as one. */
    @Override
    public Optional<Progress> progress(GameView game) {
        long left = required(game).stream()
                .map(item -> Twists.levelMarks().stream()
                        .filter(mark -> mark.isPair() && mark.placed(item))
                        .<Object>map(mark -> mark)
                        .findFirst()
                        .orElse(item))
                .distinct()
                .count();
        return Optional.of(Progress.ofApples(game, game.player().applesEaten() + (int) left, OptionalInt.empty()));
    }
}
