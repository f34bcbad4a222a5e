package snakefx.engine;

import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Position;
import snakefx.engine.state.Status;

/** A position of a puzzle that the engine's own rules move. Each is a copy of the game. */
record GamePosition(Game game) implements Position {
    @Override
    public int snakes() {
        return 1;
    }

    @Override
    public @Nullable Position after(int snake, Direction way) {
        return PuzzleMove.of(game, way)
                .map(move -> new GamePosition(move.after()))
                .orElse(null);
    }

    @Override
    public Status status() {
        return game.status();
    }

    @Override
    public boolean isHopeless() {
        return game.isUnwinnable();
    }

    @Override
    public int applesLeft() {
        return (int)
                game.items().stream().filter(item -> item.type().givesFood()).count();
    }

    @Override
    public Object key() {
        return game.positionKey();
    }

    @Override
    public long bytes() {
        return 1200
                + 48L * game.items().size()
                + 4L * game.ground().size()
                + 8L * game.player().length()
                + game.board().size().area() / 2;
    }
}
