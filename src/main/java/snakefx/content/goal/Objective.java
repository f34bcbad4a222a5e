package snakefx.content.goal;

import java.util.List;
import java.util.OptionalInt;
import snakefx.common.Identified;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistType;

/** A goal of a single player's game, with what a level and the screens need to know of it. */
public sealed interface Objective extends Goal, Identified
        permits FillBoard, EatApples, ReachExit, Survive, Race, ClearBoard {
    /** Returns how many apples the player has to eat, if the goal counts them. */
    default OptionalInt apples() {
        return OptionalInt.empty();
    }

    /** Returns the rules that the goal adds to the game. */
    default List<TwistType> twists() {
        return List.of();
    }

    /** Returns whether apples fall at random. They do not where the player has to eat all that the level placed. */
    default boolean hasRandomApples() {
        return true;
    }
}
