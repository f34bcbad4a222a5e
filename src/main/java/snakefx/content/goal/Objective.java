package snakefx.content.goal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import snakefx.common.Identified;
import snakefx.content.twist.Twists;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistSpec;

/** A goal of a single player's game, with what a level and the screens need to know of it. */
public sealed interface Objective extends Goal, Identified
        permits FillBoard, EatApples, ReachExit, Survive, Race, ClearBoard {
    /** Returns how many apples the player has to eat, if the goal counts them. */
    default OptionalInt apples() {
        return OptionalInt.empty();
    }

    /** Returns the bot that races the player to the goal, if one does. */
    default Optional<Rival> rival() {
        return Optional.empty();
    }

    /** Returns how many more apples the goal takes. Two that a level has marked as a pair count as one. */
    default int applesToGo(GameView game) {
        if (apples().isPresent()) {
            return Math.max(0, apples().getAsInt() - game.player().applesEaten());
        }
        return (int) required(game).stream()
                .filter(item -> item.type().givesFood())
                .map(item -> Twists.levelMarks().stream()
                        .filter(mark -> mark.isPair() && mark.placed(item))
                        .<Object>map(mark -> mark)
                        .findFirst()
                        .orElse(item))
                .distinct()
                .count();
    }

    /** Returns the rules that the goal adds to the game. */
    default List<TwistSpec> twists() {
        return List.of();
    }

    /** Returns whether apples fall at random. They do not where the player has to eat all that the level placed. */
    default boolean hasRandomApples() {
        return true;
    }
}
