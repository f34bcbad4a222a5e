package snakefx.content.goal;

import java.util.List;
import java.util.Optional;
import snakefx.common.Identified;
import snakefx.common.Message;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistSpec;

/** A goal of a single player's game, with what a level and the screens need to know of it. */
public sealed interface Objective extends Goal, Identified
        permits FillBoard,
                EatApples,
                ReachExit,
                Survive,
                Race,
                ClearBoard,
                Catch,
                BeatBoss,
                ReachBurrow,
                GetAcross,
                Practise {

    /** Returns the bot that races the player to the goal, if one does. */
    default Optional<Rival> rival() {
        return Optional.empty();
    }

    /** Returns how the player stands. It is empty for a game that is played for its score. */
    Optional<Progress> progress(GameView game);

    /** Returns the sentence that describes the goal, from a group of words such as {@code goal}. */
    default Message sentence(String group) {
        return Message.of(group + "." + id());
    }

    /** Returns the picture of what the goal counts. */
    default String icon() {
        return "items/apple";
    }

    /** Returns how the player stands, in a few words. */
    default Message tally(Progress progress) {
        return Message.of("category.apples", progress.count());
    }

    /** Returns what is left to do, as an order. */
    default Message toDo(Progress progress) {
        return progress.left();
    }

    /** Returns the id of the music that the goal brings, if it brings any. */
    default Optional<String> music() {
        return Optional.empty();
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
