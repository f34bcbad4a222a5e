package snakefx.replay;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;

/** A game, and the record of its steps. The caller that takes a step passes its events to {@link #record}. */
public final class Recording {
    private final Setup setup;
    private final long seed;
    private final Game game;
    private final List<Turns.Writer> turns;
    private final Map<Split, Long> splits = new EnumMap<>(Split.class);
    private final List<Integer> appleSteps = new ArrayList<>();
    private int recordedSteps;
    private long digest;

    public Recording(Setup setup, long seed) {
        this.setup = setup;
        this.seed = seed;
        this.game = new Game(setup.rules(), seed);
        this.turns = Stream.generate(Turns.Writer::new).limit(setup.snakes()).toList();
        addToDigest(seed);
        addToDigest(setup.size().width());
        addToDigest(setup.size().height());
        addToDigest(game.stepMillis());
        game.board().walls().forEach(this::addToDigest);
        game.apples().forEach(this::addToDigest);
        setup.twists().forEach(twist -> addToDigest(twist.id().hashCode()));
    }

    /** Records the game's last step, unless that step is recorded already. */
    public void record(List<GameEvent> events) {
        if (recordedSteps == game.steps()) {
            return;
        }
        recordedSteps = game.steps();
        for (int snake = 0; snake < turns.size(); snake++) {
            addToDigest(game.snakes().get(snake).head());
        }
        for (GameEvent event : events) {
            if (event instanceof GameEvent.Acted acted) {
                turns.get(acted.snake()).add(game.steps(), acted.input());
            }
            if (event instanceof GameEvent.Turned turned) {
                addToDigest(turned.heading().dx() + 2L * turned.heading().dy());
            } else if (event instanceof GameEvent.AppleAppeared apple) {
                addToDigest(apple.cell());
            } else if (event instanceof GameEvent.AppleEaten) {
                appleSteps.add(game.steps());
                takeSplits();
            }
        }
    }

    public Game game() {
        return game;
    }

    public Setup setup() {
        return setup;
    }

    public long seed() {
        return seed;
    }

    /** Returns the run's time at each split that it has reached. */
    public Map<Split, Long> splits() {
        return Map.copyOf(splits);
    }

    /** Returns the digest of the steps so far, which is the same for two runs only if they went alike. */
    public String digest() {
        return HexFormat.of().toHexDigits(digest);
    }

    /** Returns a replay of the run so far. */
    public Replay replay() {
        var end = new Replay.End(
                game.status(),
                game.steps(),
                game.player().score(),
                game.winner(),
                digest(),
                CupTable.places(setup, game));
        return new Replay(setup, seed, turns.stream().map(Turns.Writer::turns).toList(), end);
    }

    List<Integer> appleSteps() {
        return List.copyOf(appleSteps);
    }

    private void takeSplits() {
        for (Split split : Split.values()) {
            if (split.reached(game)) {
                splits.putIfAbsent(split, game.millis());
            }
        }
    }

    private void addToDigest(Cell cell) {
        addToDigest((long) cell.x() << Integer.SIZE | cell.y());
    }

    /**
     * Mixes a value into the digest. Stored replays depend on which values go in, and in which order. The digest
     * detects changes, but does not stop a forger.
     */
    private void addToDigest(long value) {
        digest = Long.rotateLeft((digest ^ value) * 0x9E3779B97F4A7C15L + 1, 29);
    }
}
