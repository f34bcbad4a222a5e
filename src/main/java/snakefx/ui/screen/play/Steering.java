package snakefx.ui.screen.play;

import java.util.Collections;
import java.util.Optional;
import snakefx.engine.grid.Direction;
import snakefx.input.GameCommand;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.session.GameSession;

/** Turns a steering key into a snake and a direction. */
record Steering(int snake, Direction way) {

    /** With a friend at the keyboard, the second set of keys is the friend's. Empty if the action does not steer. */
    static Optional<Steering> of(GameCommand action, GameSession session, Settings settings) {
        int snake = GameCommand.SECOND_SET.contains(action) ? Collections.max(session.people()) : 0;
        Direction heading = session.game().snakes().get(snake).lastHeading();
        return action.direction()
                .map(key -> settings.has(Option.TWO_KEYS) ? relative(key, heading) : key)
                .map(way -> new Steering(snake, way));
    }

    /** Up and down keep straight on, which starts a game and is otherwise no turn. */
    private static Direction relative(Direction key, Direction heading) {
        return switch (key) {
            case RIGHT -> heading.clockwise();
            case LEFT -> heading.counterclockwise();
            case UP, DOWN -> heading;
        };
    }
}
