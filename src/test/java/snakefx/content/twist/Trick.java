package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.engine.Game;
import snakefx.engine.PuzzleKey;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.Position;
import snakefx.engine.state.Status;

/**
 * Something that a player does in a puzzle, as the comment {@code ; needs:} names it. {@code docs/difficulty.md} lists
 * the names. Cells are counted from 0,0.
 */
public record Trick(Level level, String name) {
    /** Returns the start of the puzzle in which no move may do this. */
    public Position forbidden() {
        var game = new Game(Setup.of(Mode.CLASSIC, level).rules(), 0);
        Predicate<MoveTrace> isDone = Stream.of(name.split(" and "))
                .map(part -> parse(part.strip()))
                .reduce(Predicate::and)
                .orElseThrow();
        if (!game.board().isSideView()) {
            return new Limited<>(
                    game,
                    game.position(),
                    (from, key) -> PuzzleMove.of(from, key.way())
                            .filter(move -> !isDone.test(new MoveTrace(
                                    0, key.way(), List.of(MoveTrace.Scene.of(from), MoveTrace.Scene.of(move.after())))))
                            .map(move -> Map.entry(move.after(), move.after().position())));
        }
        var landscape = new Landscape(game.board(), level.items());
        var pile = new Pile(landscape, game);
        return new Limited<>(pile.save(), game.position(), (from, key) -> {
            pile.load(from);
            var scenes = new ArrayList<>(List.of(MoveTrace.Scene.of(pile, landscape)));
            for (boolean goesOn = pile.move(key.snake(), key.way()) != 0; goesOn; goesOn = pile.beat()) {
                scenes.add(MoveTrace.Scene.of(pile, landscape));
            }
            return scenes.size() == 1 || pile.lost() != 0 || isDone.test(new MoveTrace(key.snake(), key.way(), scenes))
                    ? Optional.empty()
                    : Optional.of(Map.entry(pile.save(), new PilePosition(pile)));
        });
    }

    private Predicate<MoveTrace> parse(String part) {
        String last = part.substring(part.lastIndexOf(' ') + 1);
        return switch (part.replaceAll(" \\d+,\\d+$", " CELL").replaceAll(" \\d+$", " N")) {
            case "up", "down", "left", "right" -> move -> move.way().name().equalsIgnoreCase(part);
            case "length N" -> move -> move.before().snakes().get(move.snake()).size() == Integer.parseInt(last);
            case "head CELL" -> move -> move.head().equals(cell(last));
            case "body CELL" -> move -> move.after().hasSnake(cell(last));
            case "block CELL" -> move -> move.after().hasBlock(cell(last));
            case "apple CELL" -> move -> move.after().apples().contains(cell(last));
            case "eat CELL" -> move -> move.eats() && move.head().equals(cell(last));
            case "apples left N" -> move -> move.after().apples().size() == Integer.parseInt(last);
            case "fall N" ->
                move -> IntStream.range(0, move.before().snakes().size())
                        .anyMatch(snake -> move.fallOf(snake) >= Integer.parseInt(last));
            case "leave falling" -> move -> move.leavers().anyMatch(snake -> move.fallOf(snake) > 0);
            case "leave pushed" -> move -> move.leavers().anyMatch(snake -> snake != move.snake());
            case "push snake" -> move -> !move.pushedSnakes().isEmpty();
            case "push block" -> move -> !move.pushedBlocks().isEmpty();
            case "push two" ->
                move -> move.pushedSnakes().size() + move.pushedBlocks().size() > 1;
            case "block lost" ->
                move -> Collections.frequency(move.after().blocks(), List.of())
                        > Collections.frequency(move.before().blocks(), List.of());
            default -> support(part.split(" "));
        };
    }

    /** Reads "snake on apple" and the like: all that holds some snake or block is of one kind. */
    private Predicate<MoveTrace> support(String[] words) {
        assertThat(words).as("the trick %s", name).hasSize(3).contains("on");
        Set<Cell> ground = level.layOut(Edges.SOLID, 3).board().walls();
        Set<Cell> spikes = cellsOf(item -> item.is(Gravity.SPIKE));
        Set<Cell> gates = cellsOf(item -> item.type().isWall());
        boolean isBlock = words[0].equals("block");
        return move -> (isBlock ? move.after().blocks() : move.after().snakes())
                .stream().anyMatch(thing -> {
                    MoveTrace.Scene scene = move.after();
                    List<Cell> held = thing.stream()
                            .map(cell -> cell.towards(Direction.DOWN, 1))
                            .filter(cell -> !thing.contains(cell))
                            .filter(cell -> ground.contains(cell)
                                    || gates.contains(cell)
                                    || (isBlock && spikes.contains(cell))
                                    || scene.apples().contains(cell)
                                    || scene.hasSnake(cell)
                                    || scene.hasBlock(cell))
                            .toList();
                    return !held.isEmpty()
                            && held.stream()
                                    .allMatch(
                                            switch (words[2]) {
                                                case "apple" -> scene.apples()::contains;
                                                case "snake" -> scene::hasSnake;
                                                case "block" -> scene::hasBlock;
                                                case "spike" -> spikes::contains;
                                                case "head" -> thing.get(0).towards(Direction.DOWN, 1)::equals;
                                                case "tail" ->
                                                    thing.get(thing.size() - 1).towards(Direction.DOWN, 1)::equals;
                                                default -> cell(words[2])::equals;
                                            });
                });
    }

    private Set<Cell> cellsOf(Predicate<Item> fits) {
        return level.items().stream().filter(fits).map(Item::cell).collect(Collectors.toSet());
    }

    public static Cell cell(String text) {
        return new Cell(Integer.parseInt(text.split(",")[0]), Integer.parseInt(text.split(",")[1]));
    }

    /** A position whose moves are made on a state of another kind, where they can be watched. */
    private record Limited<S>(S state, Position plain, BiFunction<S, PuzzleKey, Optional<Map.Entry<S, Position>>> moves)
            implements Position {
        @Override
        public Position after(int snake, Direction way) {
            return moves.apply(state, new PuzzleKey(snake, way))
                    .map(next -> new Limited<>(next.getKey(), next.getValue(), moves))
                    .orElse(null);
        }

        @Override
        public int snakes() {
            return plain.snakes();
        }

        @Override
        public Status status() {
            return plain.status();
        }

        @Override
        public boolean isHopeless() {
            return plain.isHopeless();
        }

        @Override
        public int applesLeft() {
            return plain.applesLeft();
        }

        @Override
        public Object key() {
            return plain.key();
        }

        @Override
        public long bytes() {
            return plain.bytes();
        }
    }
}
