package snakefx.run;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import snakefx.engine.Cell;
import snakefx.engine.Direction;
import snakefx.engine.Game;
import snakefx.engine.GameEvent;
import snakefx.engine.GameView;
import snakefx.engine.Status;
import snakefx.mode.Setup;

/** A game that writes itself down as it is played. */
public final class Recording {
    private final Setup setup;
    private final long seed;
    private final Game game;
    private final StringBuilder turns = new StringBuilder();
    private final Map<Split, Long> splits = new EnumMap<>(Split.class);
    private final List<Integer> appleSteps = new ArrayList<>();
    private int lastTurn;
    private long digest;

    public Recording(Setup setup, long seed) {
        this.setup = setup;
        this.seed = seed;
        this.game = new Game(setup.rules(), seed);
        absorb(seed);
        absorb(setup.size().width());
        absorb(setup.size().height());
        absorb(game.stepMillis());
        game.board().walls().forEach(this::absorb);
        game.apples().forEach(this::absorb);
    }

    public void steer(Direction key) {
        game.steer(0, key);
    }

    public List<GameEvent> step() {
        if (game.status() != Status.PLAYING) {
            return List.of();
        }
        List<GameEvent> events = game.step();
        absorb(game.player().head());
        for (GameEvent event : events) {
            if (event instanceof GameEvent.Turned turned) {
                Turns.append(turns, game.steps() - lastTurn - 1, turned.heading());
                lastTurn = game.steps();
                absorb(turned.heading().dx() + 2L * turned.heading().dy());
            } else if (event instanceof GameEvent.AppleAppeared apple) {
                absorb(apple.cell());
            } else if (event instanceof GameEvent.AppleEaten) {
                appleSteps.add(game.steps());
                takeSplits();
            }
        }
        return events;
    }

    public GameView game() {
        return game;
    }

    public Setup setup() {
        return setup;
    }

    public long seed() {
        return seed;
    }

    /** The run's time at each split that it has reached. */
    public Map<Split, Long> splits() {
        return Map.copyOf(splits);
    }

    /** The run so far. */
    public Replay replay() {
        var end = new Replay.End(
                game.status(),
                game.steps(),
                game.player().score(),
                HexFormat.of().toHexDigits(digest));
        return new Replay(setup, seed, new Turns(turns.toString()), end);
    }

    List<Integer> appleSteps() {
        return List.copyOf(appleSteps);
    }

    boolean nextStepKills() {
        return game.nextStepKills();
    }

    private void takeSplits() {
        for (Split split : Split.values()) {
            if (split.reached(game)) {
                splits.putIfAbsent(split, game.millis());
            }
        }
    }

    private void absorb(Cell cell) {
        absorb((long) cell.x() << Integer.SIZE | cell.y());
    }

    /** Stored replays depend on what goes in here, and in which order. It finds changes; it does not stop a forger. */
    private void absorb(long value) {
        digest = Long.rotateLeft((digest ^ value) * 0x9E3779B97F4A7C15L + 1, 29);
    }
}
