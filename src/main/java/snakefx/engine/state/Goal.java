package snakefx.engine.state;

import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Decides after each step whether a game is over, and who has won it. A goal keeps no state of its own. */
public interface Goal {
    Verdict judge(GameView game);

    /** Judges a game that would go on, but whose time has run out. */
    default Verdict whenTimeIsUp(GameView game) {
        return Verdict.TIMED_OUT;
    }

    /** Returns the time after which the goal is met, if it is one of holding out. */
    default OptionalLong durationMillis() {
        return OptionalLong.empty();
    }

    /** Returns the points with which a snake wins, if points do. */
    default OptionalInt pointsToWin() {
        return OptionalInt.empty();
    }

    /** Returns the items and the ground that must each still be eaten or entered for a win. */
    default List<Item> required(GameView game) {
        return List.of();
    }

    /** Returns whether a win takes at least one more apple. */
    default boolean needsFood(GameView game) {
        return true;
    }

    /** Returns whether all is done that opens a level's exit. */
    default boolean opensExit(GameView game) {
        return false;
    }

    /** Returns how many creatures must be caught in all. */
    default int catchesToWin() {
        return 0;
    }

    /** Returns whether a player whose snake has died is out of the game for good. */
    default boolean isDeathFinal() {
        return true;
    }
}
