package snakefx.content;

import java.util.Optional;
import java.util.Set;
import snakefx.common.Refusal;
import snakefx.content.level.Level;
import snakefx.engine.twist.TwistType;

/** A game on a level that is a puzzle. It is played move by move, and enters no score.
 *
 * @param puzzle the puzzle of a pack that is played. One with other twists than its own is another puzzle
 */
public record PuzzleGame(Optional<Puzzle> puzzle) implements GameKind {
    @Override
    public Optional<Refusal> unfit(Set<TwistType> twists, Level level) {
        return level.unfitForAPuzzle(twists);
    }

    @Override
    public boolean isChosen() {
        return false;
    }
}
