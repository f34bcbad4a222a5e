package snakefx.content.twist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;

/** The rules of gravity once more, as slow and plain as their description, to check the quick ones against. */
record PlainGravity(Level level, List<List<Cell>> things, int snakes, Set<Cell> apples) {
    static Optional<PlainGravity> start(Level level) {
        var things = new ArrayList<List<Cell>>();
        LevelDraft.of(level)
                .snakes()
                .forEach(body -> things.add(body.stream().map(Segment::cell).toList()));
        int snakes = things.size();
        Blocks.ALL.stream()
                .map(block -> placed(level, block))
                .filter(cells -> !cells.isEmpty())
                .forEach(things::add);
        return new PlainGravity(level, things, snakes, Set.copyOf(placed(level, ItemType.APPLE))).settled();
    }

    boolean isSolved() {
        return things.stream().limit(snakes).allMatch(List::isEmpty);
    }

    Optional<PlainGravity> after(int snake, Direction way) {
        List<Cell> body = things.get(snake);
        if (body.isEmpty()) {
            return Optional.empty();
        }
        Cell head = body.get(0).towards(way, 1);
        Set<Cell> entered = new HashSet<>(Set.of(head));
        Set<List<Cell>> pushed = new HashSet<>();
        for (int round = 0; round < things.size(); round++) {
            things.stream()
                    .filter(thing -> !thing.equals(body) && !Collections.disjoint(thing, entered))
                    .forEach(pushed::add);
            pushed.forEach(thing -> entered.addAll(moved(thing, way)));
        }
        List<Cell> staying = body.subList(0, body.size() - (apples.contains(head) ? 0 : 1));
        if (body.contains(head)
                || entered.stream()
                        .anyMatch(cell -> !level.size().contains(cell)
                                || isGround(cell)
                                || isSpike(cell)
                                || staying.contains(cell)
                                || (apples.contains(cell) && !cell.equals(head)))) {
            return Optional.empty();
        }
        List<Cell> crawled = Stream.concat(Stream.of(head), staying.stream()).toList();
        return new PlainGravity(
                        level,
                        things.stream()
                                .map(thing -> thing.equals(body)
                                        ? crawled
                                        : pushed.contains(thing) ? moved(thing, way) : thing)
                                .toList(),
                        snakes,
                        apples.stream().filter(apple -> !apple.equals(head)).collect(Collectors.toSet()))
                .settled();
    }

    private Optional<PlainGravity> settled() {
        PlainGravity next = withoutLeavers().fallen();
        if (next.things.stream()
                .limit(snakes)
                .flatMap(List::stream)
                .anyMatch(cell -> isSpike(cell) || !level.size().contains(cell))) {
            return Optional.empty();
        }
        return next.equals(this) ? Optional.of(this) : next.settled();
    }

    private PlainGravity withoutLeavers() {
        return changed(thing ->
                isSnake(thing) && apples.isEmpty() && placed(level, Exit.CLOSED).contains(thing.get(0))
                        ? List.of()
                        : thing);
    }

    private PlainGravity fallen() {
        Set<Cell> held = new HashSet<>();
        for (int round = 0; round < things.size(); round++) {
            things.stream()
                    .filter(thing -> moved(thing, Direction.DOWN).stream()
                            .anyMatch(below -> isGround(below)
                                    || apples.contains(below)
                                    || held.contains(below)
                                    || (isSpike(below) && !isSnake(thing))))
                    .forEach(held::addAll);
        }
        return changed(thing -> {
            List<Cell> lower = held.containsAll(thing) ? thing : moved(thing, Direction.DOWN);
            return isSnake(thing) || lower.stream().allMatch(level.size()::contains) ? lower : List.of();
        });
    }

    private PlainGravity changed(UnaryOperator<List<Cell>> change) {
        return new PlainGravity(
                level,
                things.stream()
                        .map(thing -> thing.isEmpty() ? thing : change.apply(thing))
                        .toList(),
                snakes,
                apples);
    }

    private boolean isGround(Cell cell) {
        Gates.GateSet set = Gates.SETS.get(0);
        return level.size().contains(cell)
                && switch (markAt(cell)) {
                    case '#' -> true;
                    case '=' ->
                        !isCovered(cell) && !placed(level, set.plate()).stream().allMatch(this::isCovered);
                    default -> false;
                };
    }

    private boolean isSpike(Cell cell) {
        return level.size().contains(cell) && markAt(cell) == '%';
    }

    private char markAt(Cell cell) {
        return level.rows().get(cell.y()).marks().charAt(cell.x());
    }

    private boolean isCovered(Cell cell) {
        return things.stream().anyMatch(thing -> thing.contains(cell));
    }

    private boolean isSnake(List<Cell> thing) {
        return things.indexOf(thing) < snakes;
    }

    private static List<Cell> moved(List<Cell> thing, Direction way) {
        return thing.stream().map(cell -> cell.towards(way, 1)).toList();
    }

    private static List<Cell> placed(Level level, ItemType type) {
        return level.items().stream()
                .filter(item -> item.is(type))
                .map(Item::cell)
                .toList();
    }
}
