package snakefx.content.twist;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;

/**
 * A puzzle's move as a player sees it.
 *
 * @param scenes the board before the move, after it, and after each further beat
 */
record MoveTrace(int snake, Direction way, List<Scene> scenes) {
    /** The cells of each snake, with its head first, and of each block or crate. Whatever is gone has none. */
    record Scene(List<List<Cell>> snakes, List<List<Cell>> blocks, List<Cell> apples) {
        static Scene of(GameView game) {
            return new Scene(
                    game.snakes().stream()
                            .map(snake ->
                                    snake.segments().stream().map(Segment::cell).toList())
                            .toList(),
                    game.items().stream()
                            .filter(item -> item.type().contact() == ItemType.Contact.PUSH)
                            .map(item -> List.of(item.cell()))
                            .toList(),
                    game.apples());
        }

        static Scene of(Pile pile, Landscape landscape) {
            IntFunction<Cell> cellAt = number -> new Cell(number % landscape.stride - 1, number / landscape.stride - 1);
            CharBuffer saved = CharBuffer.wrap(pile.save());
            var snakes = new ArrayList<List<Cell>>();
            while (snakes.size() < pile.snakes()) {
                snakes.add(IntStream.range(0, saved.get())
                        .mapToObj(any -> cellAt.apply(saved.get()))
                        .toList());
            }
            var blocks = new ArrayList<List<Cell>>();
            for (int[] shape : landscape.shapes) {
                int corner = saved.get();
                blocks.add(
                        corner == 0
                                ? List.of()
                                : IntStream.of(shape)
                                        .map(cell -> corner + cell)
                                        .mapToObj(cellAt)
                                        .toList());
            }
            return new Scene(snakes, blocks, saved.chars().mapToObj(cellAt).toList());
        }

        boolean hasSnake(Cell cell) {
            return snakes.stream().anyMatch(body -> body.contains(cell));
        }

        boolean hasBlock(Cell cell) {
            return blocks.stream().anyMatch(block -> block.contains(cell));
        }
    }

    Scene before() {
        return scenes.get(0);
    }

    Scene moved() {
        return scenes.get(1);
    }

    Scene after() {
        return scenes.get(scenes.size() - 1);
    }

    Cell head() {
        return moved().snakes().get(snake).get(0);
    }

    boolean eats() {
        return moved().apples().size() < before().apples().size();
    }

    /** Returns where the other snakes that the move has pushed now lie. */
    List<List<Cell>> pushedSnakes() {
        return moved().snakes().stream()
                .filter(body -> !before().snakes().contains(body) && !body.contains(head()))
                .toList();
    }

    List<List<Cell>> pushedBlocks() {
        return moved().blocks().stream()
                .filter(block -> !before().blocks().contains(block))
                .toList();
    }

    /** Returns by how many cells a snake has fallen. */
    int fallOf(int number) {
        return (int) scenes.stream()
                        .skip(1)
                        .map(scene -> scene.snakes().get(number))
                        .filter(body -> !body.isEmpty())
                        .distinct()
                        .count()
                - 1;
    }

    /** Returns the snakes that have left in this move. */
    IntStream leavers() {
        return IntStream.range(0, before().snakes().size())
                .filter(number -> !before().snakes().get(number).isEmpty()
                        && after().snakes().get(number).isEmpty());
    }
}
