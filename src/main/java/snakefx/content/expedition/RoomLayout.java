package snakefx.content.expedition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.creature.Creatures;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.twist.Burrows;
import snakefx.content.twist.Exit;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Start;

/** Lays out a room's level, mirrored and peopled. In the level each apple marks a place, and each exit a burrow. */
final class RoomLayout {
    private final Layout drawn;
    private final Rng rng;
    private final boolean flipsAcross;
    private final boolean flipsDown;

    RoomLayout(Level level, Rng rng) {
        drawn = level.layOut(Edges.SOLID, 2);
        this.rng = rng;
        flipsAcross = rng.nextInt(2) == 0;
        flipsDown = rng.nextInt(2) == 0;
    }

    /** Gives each sign a burrow. */
    Map<Cell, Sign> burrows(List<Sign> signs) {
        List<Cell> exits = cellsOf(Exit.CLOSED);
        var burrows = new LinkedHashMap<Cell, Sign>();
        IntStream.range(0, signs.size()).forEach(i -> burrows.put(exits.get(i), signs.get(i)));
        return Collections.unmodifiableMap(burrows);
    }

    /** All of the snake but its head lies in the burrow that it comes out of. */
    Layout layOut(Errand errand, Set<Cell> burrows, int length) {
        List<Segment> start = drawn.starts().get(0).lay(drawn.board().size(), rng);
        Cell head = mirrored(start.get(0).cell());
        Cell hole = mirrored(start.get(1).cell());
        var board = new Board(
                drawn.board().size(),
                Edges.SOLID,
                drawn.board().walls().stream().map(this::mirrored).collect(Collectors.toSet()));
        Direction heading = board.directionTo(hole, head).orElseThrow();
        List<Segment> body = Stream.concat(Stream.of(head), Collections.nCopies(length - 1, hole).stream())
                .map(cell -> new Segment(cell, heading))
                .toList();

        var items = new ArrayList<>(List.of(new Item(Burrows.ENTRANCE, hole)));
        burrows.forEach(cell -> items.add(new Item(Burrows.CLOSED, cell)));
        drawn.items().stream()
                .filter(item -> !item.is(ItemType.APPLE) && !item.is(Exit.CLOSED))
                .forEach(item -> items.add(item.movedTo(mirrored(item.cell()))));
        var places = new ArrayList<>(cellsOf(ItemType.APPLE));
        for (int i = 0; i < errand.apples(); i++) {
            items.add(new Item(ItemType.APPLE, places.remove(rng.nextInt(places.size()))));
        }
        var unused = new ArrayList<Cell>();
        for (int i = 0; i < errand.creatures().size(); i++) {
            if (unused.isEmpty()) {
                unused.addAll(places);
            }
            var creature = new Item(
                    errand.creatures().get(i).body(),
                    unused.remove(rng.nextInt(unused.size())),
                    Creatures.facing(rng.pick(Direction.ALL)));
            items.add(Creatures.arriving(creature, Math.max(0, i + 1 - Math.min(places.size(), errand.atFirst()))));
        }
        return new Layout(board, List.of(new Start.Fixed(body, true)), List.copyOf(items), List.of());
    }

    private List<Cell> cellsOf(ItemType type) {
        return drawn.items().stream()
                .filter(item -> item.is(type))
                .map(item -> mirrored(item.cell()))
                .toList();
    }

    private Cell mirrored(Cell cell) {
        Cell opposite = drawn.board().size().halfTurned(cell);
        return new Cell(flipsAcross ? opposite.x() : cell.x(), flipsDown ? opposite.y() : cell.y());
    }
}
