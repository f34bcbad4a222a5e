package snakefx.net;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.Game;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;

/**
 * The game as a guest shows it: a copy of the last step that the host has confirmed, played a few steps further with
 * the guest's own keys.
 */
final class Prediction {
    private final int seat;

    /** The key presses that the host has not used yet. */
    private final List<GuestMessage.Press> pending = new ArrayList<>();

    private Game game;

    Prediction(Game confirmed, int seat) {
        this.seat = seat;
        game = confirmed.copy();
    }

    Game game() {
        return game;
    }

    void press(GuestMessage.Press turn) {
        pending.add(turn);
        game.steer(seat, turn.key());
    }

    List<GameEvent> step() {
        return step(game);
    }

    /** Plays again from a step that the host has confirmed. A game that was foreseen rightly is kept. */
    void correct(Game confirmed, HostMessage.Step message) {
        pending.removeIf(turn -> turn.id() <= message.heard());
        Game next = confirmed.copy();
        for (int snake = 0; snake < message.queued().size(); snake++) {
            for (Input turn : Input.ofLetters(message.queued().get(snake))) {
                next.turn(snake, turn);
            }
        }
        for (GuestMessage.Press turn : pending) {
            playTo(Math.min(game.steps(), turn.step() - 1), next);
            next.steer(seat, turn.key());
        }
        playTo(game.steps(), next);
        if (next.steps() != game.steps() || !next.positionKey().equals(game.positionKey())) {
            game = next;
        }
    }

    private void playTo(int step, Game next) {
        while (next.steps() < step && next.status() == Status.PLAYING) {
            step(next);
        }
    }

    /** The others are taken to go straight on, or to turn aside where that would kill them, since they mostly do. */
    private List<GameEvent> step(Game next) {
        for (SnakeView other : next.snakes()) {
            if (other.index() != seat
                    && other.alive()
                    && next.queued(other.index()).isEmpty()
                    && !next.isClear(other, other.heading())) {
                Stream.of(other.heading().clockwise(), other.heading().counterclockwise())
                        .filter(way -> next.isClear(other, way))
                        .findFirst()
                        .ifPresent(way -> next.turn(other.index(), way));
            }
        }
        return next.step();
    }
}
