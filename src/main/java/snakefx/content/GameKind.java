package snakefx.content;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.common.Message;
import snakefx.common.Refusal;
import snakefx.content.goal.FillBoard;
import snakefx.content.goal.Objective;
import snakefx.content.goal.Rival;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.level.MatchStarts;
import snakefx.content.look.Theme;
import snakefx.content.match.Player;
import snakefx.content.twist.Gentle;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * The kind of a game, which supplies all that its options leave open. The defaults are those of a single player who has
 * chosen the options.
 */
public sealed interface GameKind permits FreePlay, Daily, Maze, PuzzleGame, MatchSetup, Room, Arena {
    /** Returns the options with what this kind adds to them. */
    default Options complete(Options options) {
        return options;
    }

    /** Returns why a game of this kind cannot have some twists on a level, if it cannot. */
    default Optional<Refusal> unfit(Set<TwistType> twists, Level level) {
        return Optional.empty();
    }

    /** Returns what wins the game for a single player. */
    default Objective objective(Optional<Level> level) {
        return level.map(Level::objective).orElse(new FillBoard());
    }

    default Goal goal(Setup setup) {
        return setup.objective();
    }

    /** Returns how many apples fall at random. */
    default int apples(Setup setup) {
        return setup.objective().hasRandomApples() ? setup.apples() : 0;
    }

    /** Returns the twists that the player is told of besides those of the options and the level. */
    default List<TwistType> introduces() {
        return List.of();
    }

    /** Returns who steers each seat after the first. */
    default List<Rival> opponents(Optional<Level> level, Size board) {
        return objective(level).rival().stream().toList();
    }

    /** Returns the players, where the seats have names and snakes of their own. */
    default List<Player> players() {
        return List.of();
    }

    /** Returns where the game begins, given where it would for one snake. */
    default Layout layOut(Setup setup, Layout alone) {
        if (setup.snakes() > 1) {
            return MatchStarts.withRival(alone, setup.mode().length());
        }
        return setup.addsASnake() && !alone.starts().get(0).isDrawn()
                ? MatchStarts.firstOfTwo(alone, setup.mode().length())
                : alone;
    }

    /** Returns the twists in play: those that were chosen, and then the hidden ones. */
    default Stream<TwistSpec> twists(Setup setup) {
        return Stream.concat(
                setup.twists().stream().map(twist -> TwistSpec.of(twist).with(Gentle.PACE, setup.gentlePace())),
                setup.objective().twists().stream());
    }

    /** Returns the day that sets the game's scores apart from those of other games with its options. */
    default Optional<LocalDate> day() {
        return Optional.empty();
    }

    /** Returns the arena that sets them apart. */
    default Optional<Arena> arena() {
        return Optional.empty();
    }

    /** Returns whether the options are the player's own, so that they are worth naming and remembering. */
    default boolean isChosen() {
        return true;
    }

    /** Returns what the game is called in place of its level or its mode. */
    default Optional<Message> title() {
        return Optional.empty();
    }

    /** Returns what is said of the game in place of its options. */
    default Optional<Message> subtitle() {
        return Optional.empty();
    }

    default Optional<Theme> theme() {
        return Optional.empty();
    }

    default List<Medal> medals() {
        return List.of();
    }

    /** Returns the stop on the campaign's map whose stars the game earns, and to which Esc leads. */
    default Optional<Maze> stop() {
        return Optional.empty();
    }
}
