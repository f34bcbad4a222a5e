package snakefx.engine;

import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/**
 * Works out what the snakes are about to do, and which of those moves are fatal. It changes nothing. All moves of a
 * step are judged before any is made, so the order of the snakes favours none of them.
 */
record Collisions(Board board, Occupancy occupancy, ActiveTwists twists) {
    Move nextMove(Snake snake) {
        Optional<Direction> forced = forcedHeading(snake);
        Direction heading = forced.orElse(snake.nextHeading());
        if (isBlocked(snake, heading)) {
            heading = snake.heading();
            if (isBlocked(snake, heading)) {
                return Move.waiting(snake);
            }
        }
        Cell target = twists.of(snake).apply(board.beyond(snake.head(), heading), Twist::exit);
        Item item = occupancy.itemAt(target);
        boolean grows = snake.owedGrowth() > 0
                || (item != null && twists.growth(snake, item) > 0)
                || twists.of(snake).any(twist -> twist.keepsTail(snake));
        return new Move(snake, heading, target, grows ? Move.Kind.GROW : Move.Kind.SLIDE, forced.isPresent());
    }

    /** Returns the direction that slippery ground or a twist gives a snake, if any does. */
    Optional<Direction> forcedHeading(SnakeView snake) {
        Item ground = occupancy.groundAt(snake.head());
        return ground != null && ground.type().isSlippery()
                ? Optional.of(snake.heading())
                : twists.of(snake).first(twist -> twist.forcedHeading(snake));
    }

    /** Returns what kills the snake that makes {@code move}, if all of {@code moves} are made together. */
    Optional<Hazard> hazard(Move move, Move[] moves) {
        Cell target = move.target();
        if (move.kind() == Move.Kind.WAIT) {
            return Optional.empty();
        }
        Optional<Hazard> terrain = terrainHazard(target);
        if (terrain.isPresent()) {
            return terrain;
        }
        int segments = occupancy.segmentsAt(target);
        boolean crosses = segments > 0 && twists.of(move.snake()).any(twist -> twist.isCrossable(target));
        if (meetsAHead(move, moves, segments == 0)) {
            return Optional.of(Hazard.OTHER_SNAKE);
        }
        for (int i = 0; i < moves.length && segments > 0; i++) {
            segments -= moves[i].vacates(target) ? 1 : 0;
        }
        if (crosses) {
            return Optional.empty();
        }
        if (segments > 0) {
            return Optional.of(move.snake().covers(target) ? Hazard.OWN_BODY : Hazard.OTHER_SNAKE);
        }
        if (occupancy.hasWall(target)) {
            return Optional.of(wallHazard(target));
        }
        return isPushContested(move, moves)
                ? Optional.of(Hazard.WALL)
                : itemHazard(move.snake(), target, move.heading());
    }

    /** Implements {@link GameView#obstacleAt}. */
    Optional<Hazard> obstacleAt(SnakeView snake, Cell cell, Direction heading) {
        if (!board.size().contains(cell)) {
            return Optional.of(Hazard.EDGE);
        }
        return hasWall(cell) ? Optional.of(wallHazard(cell)) : itemHazard(snake, cell, heading);
    }

    boolean hasWall(Cell cell) {
        return board.walls().contains(cell)
                || ((occupancy.hasWall(cell) || groundHazard(cell).isPresent()) && occupancy.segmentsAt(cell) == 0);
    }

    /** Returns where a move would push an item, if it meets one that can be pushed. */
    Optional<Cell> pushTarget(Move move) {
        return occupancy.has(ItemType.Contact.PUSH, move.target())
                ? Optional.of(board.beyond(move.target(), move.heading()))
                : Optional.empty();
    }

    /** On a free cell only a head that enters it too can be met, which is much quicker to ask of a crowd. */
    private static boolean meetsAHead(Move move, Move[] moves, boolean isFree) {
        for (Move other : moves) {
            if ((isFree ? move.target().equals(other.target()) : move.meetsHeadOn(other))
                    && !other.snake().equals(move.snake())) {
                return true;
            }
        }
        return false;
    }

    /** Returns what kills on a cell whatever stands on it: the edge, a wall of the board, or deadly ground. */
    private Optional<Hazard> terrainHazard(Cell cell) {
        if (!board.size().contains(cell)) {
            return Optional.of(Hazard.EDGE);
        }
        return board.walls().contains(cell) ? Optional.of(Hazard.WALL) : groundHazard(cell);
    }

    private Optional<Hazard> groundHazard(Cell cell) {
        Item ground = occupancy.groundAt(cell);
        return ground == null ? Optional.empty() : ground.type().hazard();
    }

    /** Returns the cause of a death on a cell that has a wall. */
    private Hazard wallHazard(Cell cell) {
        return groundHazard(cell)
                .or(() -> Optional.ofNullable(occupancy.itemAt(cell))
                        .flatMap(item -> item.type().hazard()))
                .orElse(Hazard.WALL);
    }

    private boolean isBlocked(Snake snake, Direction heading) {
        return twists.of(snake).any(twist -> twist.blocksEntry(snake, board.beyond(snake.head(), heading), heading));
    }

    private Optional<Hazard> itemHazard(SnakeView snake, Cell cell, Direction heading) {
        boolean cannotPush = occupancy.has(ItemType.Contact.PUSH, cell)
                && board.nextFloor(cell, heading).filter(this::isEmpty).isEmpty();
        return cannotPush
                ? Optional.of(Hazard.WALL)
                : twists.of(snake).first(twist -> twist.hazardAt(snake, cell, heading));
    }

    /**
     * Returns whether a cell has no body, no item and no wall. A tail that is leaving still counts, so a pushed item
     * cannot follow it.
     */
    private boolean isEmpty(Cell cell) {
        return occupancy.segmentsAt(cell) == 0
                && occupancy.itemAt(cell) == null
                && groundHazard(cell).isEmpty();
    }

    /** Returns whether a move pushes an item onto a cell that another head or another item enters in the same step. */
    private boolean isPushContested(Move move, Move[] moves) {
        Optional<Cell> pushedTo = pushTarget(move);
        return pushedTo.isPresent()
                && Stream.of(moves)
                        .filter(other -> !other.equals(move))
                        .anyMatch(other -> other.target().equals(pushedTo.get())
                                || pushTarget(other).equals(pushedTo));
    }
}
