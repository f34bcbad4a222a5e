package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.CellSet;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Start;
import snakefx.engine.twist.Twist;

/** Lays out what a new game begins with: its snakes, and the floor that they can reach. */
record Opening(Rules rules, ActiveTwists twists, Board board, long seed) {
    List<Snake> snakes() {
        var snakes = new ArrayList<Snake>();
        List<Start> seats = twists.apply(rules.starts(), Twist::starts);
        seats.forEach(start -> snakes.add(newSnake(snakes.size(), start, snakes.size())));
        twists.forEach(twist -> twist.addedSnakes(board, seats)
                .forEach(added -> snakes.add(newSnake(snakes.size(), added.start(), added.owner()))));
        return snakes;
    }

    /**
     * Returns the floor that is joined to a head or to an apple. An apple that no head can walk to lies beyond a pair
     * of marks.
     */
    CellSet floorAround(List<Snake> snakes) {
        return board.reachableFrom(Stream.concat(
                        snakes.stream().map(Snake::head),
                        rules.items().stream()
                                .filter(item -> item.is(ItemType.APPLE))
                                .map(Item::cell))
                .toList());
    }

    static void growToStartLength(Snake snake, ActiveTwists twists) {
        snake.owe(twists.of(snake).apply(snake.length(), Twist::startLength) - snake.length());
    }

    private Snake newSnake(int index, Start start, int owner) {
        var snake = new Snake(index, owner, start.lay(rules.board().size(), Rng.stream(seed, "start", index)));
        if (!start.isDrawn()) {
            growToStartLength(snake, twists);
        }
        return snake;
    }
}
