package snakefx.content.goal;

import java.util.OptionalInt;
import snakefx.common.Message;
import snakefx.engine.state.GameView;

/**
 * How far a player has come towards a goal.
 *
 * @param count the apples that are eaten, of the {@code total} that the goal takes
 * @param share how much of the goal is met, from 0 to 1
 * @param target what the count is held against while the game goes on
 * @param left what was still to do, if the game ends here
 * @param rival the rival's count, if there is a rival
 */
public record Progress(
        int count, int total, double share, Message target, Message left, boolean isExitOpen, OptionalInt rival) {
    static Progress ofApples(GameView game, int total, OptionalInt rival) {
        int count = game.player().applesEaten();
        return new Progress(
                count,
                Math.max(count, total),
                (double) count / Math.max(1, total),
                Message.of("play.goal", total),
                Message.of("result.to-go", Math.max(1, total - count)),
                false,
                rival);
    }
}
