package snakefx.content.arena;

import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;

/**
 * What a player has done in the arena, besides growing.
 *
 * @param cutOff how many snakes have run into the player's body
 * @param lastCut the latest of those
 */
public record Feats(int bestPlace, long crownMillis, int cutOff, Optional<Cut> lastCut) {
    static final Feats NEW = new Feats(Integer.MAX_VALUE, 0, 0, Optional.empty());

    /** A snake that was cut off, and where and in which step that was. */
    public record Cut(int snake, Cell cell, int step) {}

    /** Returns the feats of one of the players, if the game has the arena's rules. */
    public static Optional<Feats> of(GameView game, int player) {
        return game.twists(Ranking.class).stream().findFirst().flatMap(ranking -> ranking.featsOf(player));
    }

    /** Returns the snake that wears the crown, if any does. */
    public static Optional<SnakeView> leader(GameView game) {
        return game.twists(Ranking.class).stream().findFirst().flatMap(Ranking::leader);
    }

    /** Returns a snake's place among the living, from 1 on. Snakes of one length share a place. */
    public static int place(GameView game, SnakeView snake) {
        return 1
                + (int) game.living()
                        .filter(other -> other.fullLength() > snake.fullLength())
                        .count();
    }

    Feats after(int place, long crownedFor) {
        return new Feats(Math.min(bestPlace, place), crownMillis + crownedFor, cutOff, lastCut);
    }

    Feats with(Cut cut) {
        return new Feats(bestPlace, crownMillis, cutOff + 1, Optional.of(cut));
    }
}
