package snakefx.replay;

import java.util.Optional;
import snakefx.common.IdentifiedEnum;
import snakefx.content.Setup;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/**
 * What counts of a run when it is set against a friend's: in a maze that was won its time or its apples, and otherwise
 * its points.
 */
public record Performance(Unit unit, int amount) implements Comparable<Performance> {
    /** What is counted. Only a maze that was won counts in another unit than points, and it beats any that was not. */
    public enum Unit implements IdentifiedEnum {
        POINTS,
        APPLES,
        TENTHS_OF_A_SECOND
    }

    private static final int MILLIS_IN_A_TENTH = 100;

    public static Performance of(Setup setup, GameView game) {
        return setup.kind()
                .stop()
                .filter(any -> game.status() == Status.WON)
                .map(maze -> maze.isSurvival()
                        ? new Performance(Unit.APPLES, game.player().applesEaten())
                        : new Performance(Unit.TENTHS_OF_A_SECOND, (int) (game.millis() / MILLIS_IN_A_TENTH)))
                .orElse(new Performance(Unit.POINTS, game.player().score()));
    }

    /** Returns what a replay claims. Only a maze is played through, for its time. */
    public static Performance of(Replay run) {
        return run.setup().kind().stop().isPresent()
                ? of(run.setup(), Playback.toEnd(run).game())
                : new Performance(Unit.POINTS, run.end().score());
    }

    /** Returns how far this is from another, unless only one of the two has won its maze. */
    public Optional<Performance> gapTo(Performance other) {
        return Optional.of(new Performance(unit, Math.abs(amount - other.amount)))
                .filter(any -> unit == other.unit);
    }

    /** The greater of two is the better. */
    @Override
    public int compareTo(Performance other) {
        if (unit != other.unit) {
            return unit == Unit.POINTS ? -1 : 1;
        }
        return Integer.compare(amount, other.amount) * (unit == Unit.TENTHS_OF_A_SECOND ? -1 : 1);
    }
}
