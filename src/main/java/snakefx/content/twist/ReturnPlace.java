package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Start;
import snakefx.engine.twist.TwistContext;

/** Finds a safe place for a snake that comes back after its death. */
final class ReturnPlace {
    /** A place reaches so many cells ahead of the head, and the body as many behind it. */
    static final int REACH = 2;

    private static final int CLEAR_OF_HEADS = 3;

    private ReturnPlace() {}

    /** Draws a short, straight body with free cells ahead of it, away from every head. */
    static Optional<List<Segment>> draw(TwistContext context, Rng rng, int clearOfPlayer) {
        Cell player = context.game().player().head();
        return context.drawFree(
                        rng,
                        head -> head.distanceTo(player) >= clearOfPlayer
                                && headingAt(context, head).isPresent())
                .map(head -> Start.straight(head, headingAt(context, head).orElseThrow(), REACH + 1)
                        .body());
    }

    /** Returns the cells of such a body, and those that are free ahead of it. */
    static Stream<Cell> cells(Cell head, Direction heading) {
        return IntStream.rangeClosed(-REACH, REACH).mapToObj(distance -> head.towards(heading, distance));
    }

    private static Optional<Direction> headingAt(TwistContext context, Cell head) {
        return Direction.ALL.stream()
                .filter(way -> cells(head, way)
                        .allMatch(cell -> context.isFree(cell) && context.distanceToHeads(cell) > CLEAR_OF_HEADS))
                .findFirst();
    }
}
