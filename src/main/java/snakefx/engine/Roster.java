package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/** The snakes of a game: which of them live, and whose bodies are on the board. */
final class Roster {
    private final List<Snake> all;
    private final Occupancy occupancy;

    /** The snakes that have died, and whose bodies are still on the board. */
    private final List<Snake> fallen = new ArrayList<>(0);

    private List<Snake> living = List.of();

    /** Lays the bodies of some living snakes on an empty board. */
    Roster(List<Snake> snakes, Occupancy occupancy) {
        this.all = snakes;
        this.occupancy = occupancy;
        snakes.forEach(this::addBody);
        listTheLiving();
    }

    /** Copies the snakes, whose bodies the copied board holds already. */
    Roster(Roster original, Occupancy occupancy) {
        this.all = original.all.stream().map(Snake::copy).toList();
        this.occupancy = occupancy;
        original.fallen.forEach(snake -> fallen.add(get(snake)));
        listTheLiving();
    }

    List<Snake> all() {
        return all;
    }

    List<Snake> living() {
        return living;
    }

    Snake get(SnakeView snake) {
        return all.get(snake.index());
    }

    Snake ownerOf(SnakeView snake) {
        return all.get(snake.owner());
    }

    void kill(Snake snake, Hazard cause, int step) {
        snake.die(cause, step);
        fallen.add(snake);
        listTheLiving();
    }

    boolean hasFallen() {
        return !fallen.isEmpty();
    }

    /** Takes the bodies of the dead off the board, so that they block nothing, and returns those snakes. */
    List<Snake> removeFallen() {
        List<Snake> dead = List.copyOf(fallen);
        dead.forEach(this::removeIfFallen);
        return dead;
    }

    /** Takes the other seats and their followers out of the game. */
    void removeOtherSeats(int seat, int step) {
        for (Snake other : living) {
            if (other.owner() != seat) {
                other.die(Hazard.OTHER_SNAKE, step);
                removeBody(other);
            }
        }
        listTheLiving();
    }

    /** Lays a dead snake's body elsewhere, where it blocks nothing. */
    void moveDead(Snake snake, List<Segment> body) {
        removeIfFallen(snake);
        snake.lay(body);
    }

    void revive(Snake snake, List<Segment> body) {
        moveDead(snake, body);
        snake.revive();
        addBody(snake);
        listTheLiving();
    }

    void shift(Snake snake, Direction way) {
        removeBody(snake);
        snake.shiftBy(way);
        addBody(snake);
    }

    void withdraw(Snake snake) {
        removeBody(snake);
        snake.leave();
        listTheLiving();
    }

    private void removeIfFallen(Snake snake) {
        if (fallen.remove(snake)) {
            removeBody(snake);
        }
    }

    private void addBody(Snake snake) {
        snake.segments().forEach(segment -> occupancy.addSegment(segment.cell()));
    }

    private void removeBody(Snake snake) {
        snake.segments().forEach(segment -> occupancy.removeSegment(segment.cell()));
    }

    private void listTheLiving() {
        living = all.stream().filter(snake -> snake.alive() && !snake.hasLeft()).toList();
    }
}
