package snakefx.testing;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.replay.Recording;

/** A seeded player that heads for apples, mostly avoids death, and now and then does something silly. */
public record Wanderer(long seed) {

    /** Tries one seed after another on an easy game. */
    public static Recording winning(Setup setup) {
        for (long seed = 0; ; seed++) {
            var run = new Recording(setup, setup.drawSeed());
            while (run.game().status() == Status.PLAYING) {
                run.record(new Wanderer(seed).step(run.game()));
            }
            if (run.game().status() == Status.WON) {
                return run;
            }
        }
    }

    /** The choice depends on the position alone, and not on the snake's place in the list. */
    public Direction key(GameView game, SnakeView snake) {
        Cell head = snake.head();
        Rng rng = Rng.stream(
                seed, "keys", 1000L * game.steps() + game.board().size().indexOf(head));
        List<Direction> safe = Direction.ALL.stream()
                .filter(way -> way != snake.heading().opposite())
                .filter(way -> game.board()
                        .next(head, way)
                        .filter(cell -> !game.hasWall(cell) && !game.hasBody(cell))
                        .isPresent())
                .toList();
        if (safe.isEmpty() || rng.nextInt(60) == 0) {
            return rng.pick(Direction.ALL);
        }
        return rng.nextInt(5) == 0
                ? rng.pick(safe)
                : Collections.min(safe, Comparator.comparingInt(way -> toApple(game, head.towards(way, 1))));
    }

    /** Presses every living snake's key, and takes the step. */
    public List<GameEvent> step(Game game) {
        for (int snake = 0; snake < game.snakes().size(); snake++) {
            game.steer(snake, key(game, game.snakes().get(snake)));
            // Now and then it dashes, sometimes with a second turn.
            if (game.usesDashKey()) {
                Rng rng = Rng.stream(seed, "dash", game.steps());
                game.steer(snake, DashKey.of(rng.nextInt(4) == 0));
                if (rng.nextInt(8) == 0) {
                    game.steer(snake, rng.pick(Direction.ALL));
                }
            }
        }
        return game.step();
    }

    private static int toApple(GameView game, Cell cell) {
        return game.apples().stream().mapToInt(cell::distanceTo).min().orElse(0);
    }
}
