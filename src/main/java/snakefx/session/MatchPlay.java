package snakefx.session;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import snakefx.content.Setup;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.replay.Match;

/** A match in play, whether this computer runs it or follows a host. Times are nanoseconds of a steady clock. */
public interface MatchPlay {
    /** The time for which each number of the count before a round is shown. */
    long COUNT_INTERVAL = TimeUnit.MILLISECONDS.toNanos(700);

    /** The time for which the end of a round is shown. */
    long END_SHOWN = TimeUnit.MILLISECONDS.toNanos(2600);

    int COUNTS_OF_A_CARD = 8;

    /** Returns the number from which the count before a round begins. In a cup, a card shows until it is down to 3. */
    static int countFrom(Setup round) {
        return GameSession.COUNT_FROM + (round.match().orElseThrow().isCup() ? COUNTS_OF_A_CARD : 0);
    }

    /** Returns the options of the round on the board. */
    Setup setup();

    /** Returns the id under which the match is stored. */
    UUID id();

    /** Returns the rounds that are over. */
    Match match();

    /** Returns all that has been played, which includes the round in play once it has a step. */
    Match played();

    /** Returns the number of the round on the board. The first is 1. */
    int round();

    /** Returns the game to show. It is another object in each round, and whenever a guest corrects what it foresaw. */
    GameView game();

    Phase phase();

    /** Returns the number of the count, or 0 if there is none. */
    int count();

    /** Returns how much of the last step's time has passed, from 0 to 1. */
    double progress();

    /** Returns whether a bot holds a seat for a person who is away. */
    boolean isAway(int seat);

    /** Returns whether the match is over, and its end has been shown. */
    boolean isFinished();

    /** Returns this match if it can be paused, which it cannot when others play over a network. */
    default Optional<MatchSession> pausable() {
        return Optional.empty();
    }

    /** Lets a bot take the seat of a person at this computer, or gives the seat back. */
    void setAway(int seat, boolean isAway);

    void steer(int seat, Input key, long now);

    /** Lets time pass. Calling this more often changes nothing. */
    void advance(long now);

    /** Adds a listener that gets the events to show, right after each step. */
    void addStepListener(Consumer<List<GameEvent>> listener);
}
