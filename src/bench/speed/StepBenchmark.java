package speed;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import snakefx.content.goal.FillBoard;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Start;

/** One step of the engine. The snake goes right, and one row down each lap, on a board that wraps and has no apple. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 2, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class StepBenchmark {
    private static final int SIDE = 256;

    @Param({"10", "10000"})
    private int length;

    private Game game;

    @Setup(Level.Iteration)
    public void start() {
        List<Segment> body = IntStream.iterate(length - 1, place -> place >= 0, place -> place - 1)
                .mapToObj(place -> new Segment(
                        new Cell(Math.floorMod(place - place / SIDE, SIDE), place / SIDE),
                        place % SIDE == 0 ? Direction.DOWN : Direction.RIGHT))
                .toList();
        var apples = new Rules.Apples(0, List.of(), 1, Rules.Refill.AT_ONCE);
        Board board = Board.open(new Size(SIDE, SIDE), Edges.WRAP);
        game = new Game(
                new Rules(board, List.of(new Start.Fixed(body)), List.of(), 100, apples, new FillBoard(), List.of()),
                1);
    }

    @Benchmark
    public List<GameEvent> step() {
        Cell head = game.player().head();
        game.steer(0, (head.x() + head.y()) % SIDE == SIDE - 1 ? Direction.DOWN : Direction.RIGHT);
        return game.step();
    }

    @TearDown(Level.Iteration)
    public void check() {
        if (!game.player().alive()) {
            throw new IllegalStateException("the snake died, so its steps did nothing");
        }
    }
}
