package snakefx.content.perk;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.content.twist.Burrows;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** A head that touches the tip of its tail catches all inside the ring, however large, and dazes the rest. */
final class Ouroboros implements Twist {
    private static final OverlayType TIP = OverlayType.on(Anchor.TAIL, "glowing-tip");
    static final Perk PERK =
            Perk.of("ouroboros", 303, Family.COIL, Ouroboros::new).showing(TIP);

    private static final int RESTING_STEPS = 60;

    private final PerkContext perk;
    private final Cooldown rest;

    private Ouroboros(PerkContext perk) {
        this.perk = perk;
        rest = new Cooldown(perk, RESTING_STEPS);
    }

    @Override
    public void settle(List<SnakeView> moved) {
        SnakeView snake = perk.snake();
        if (isReady() && perk.board().squareRound(snake.tail()).contains(snake.head())) {
            rest.begin();
            Board board = perk.board()
                    .withWalls(snake.segments().stream().map(Segment::cell).toList());
            CellSet outside = outsideOf(board);
            perk.coil()
                    .catchIn(
                            board.size()
                                    .cells()
                                    .filter(cell -> !outside.contains(cell)
                                            && !board.walls().contains(cell))
                                    .toList(),
                            snake);
            perk.daze(any -> true);
            perk.fire(snake.head());
        }
    }

    @Override
    public Optional<Habit> habit() {
        return Optional.of(Habit.TOUCH_TAIL).filter(any -> isReady());
    }

    @Override
    public Stream<Overlay> overlays() {
        return Stream.of(new Overlay(TIP, perk.snake().tail())).filter(any -> isReady());
    }

    /** The outside is the largest piece of floor, unless the ring parts that from every edge. */
    private static CellSet outsideOf(Board board) {
        CellSet largest = board.largestConnectedFloor();
        Board solid = board.withEdges(Edges.SOLID);
        List<Cell> rim = board.size()
                .cells()
                .filter(cell ->
                        solid.squareRound(cell).size() < 9 && !board.walls().contains(cell))
                .toList();
        return rim.stream().anyMatch(largest::contains) ? largest : board.reachableFrom(rim);
    }

    /** The tail must have left the burrow, and there must be something to catch. */
    private boolean isReady() {
        return rest.isOver()
                && !perk.game().hasGround(Burrows.ENTRANCE, perk.snake().tail())
                && !perk.prey().isEmpty();
    }
}
