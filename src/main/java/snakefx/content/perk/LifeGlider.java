package snakefx.content.perk;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.Variable;

/** Each apple sends a glider of Life towards the nearest creature. It catches what it hits, and leaves at the edge. */
final class LifeGlider implements Twist {
    private static final OverlayType CELL = OverlayType.on(Anchor.FLOOR, "glider-cell");
    static final Perk PERK =
            Perk.of("life-glider", 333, Family.TRICK, LifeGlider::new).showing(CELL);

    /** The four generations of a glider that flies right and down. The fifth is the first, one cell farther on. */
    private static final List<String> GENERATIONS =
            List.of(".o..|..o.|ooo.|....", "....|o.o.|.oo.|.o..", "....|..o.|o.o.|.oo.", "....|.o..|..oo|.oo.");

    private static final int ROW = 5;
    private static final int GENERATIONS_IN_A_STEP = 3;

    /** A glider that left a cell in a step. It flies by {@code dx} and {@code dy}, which are 1 or -1. */
    private record Flight(Cell from, int dx, int dy, int step) {}

    private final PerkContext perk;
    private final Variable<List<Flight>> flights;

    private LifeGlider(PerkContext perk) {
        this.perk = perk;
        flights = perk.context().variable(List.of());
    }

    @Override
    public void onEvent(GameEvent event) {
        if (event instanceof GameEvent.AppleEaten eaten) {
            Cell from = eaten.cell();
            Size size = perk.board().size();
            Cell aim = perk.nearestPrey(from).map(Item::cell).orElse(new Cell(size.width() / 2, size.height() / 2));
            var flight = new Flight(
                    from,
                    aim.x() < from.x() ? -1 : 1,
                    aim.y() < from.y() ? -1 : 1,
                    perk.game().steps());
            flights.set(Stream.concat(flights.get().stream(), Stream.of(flight)).toList());
            perk.fire(from);
        }
    }

    @Override
    public void afterStep() {
        flights.update(all -> all.stream()
                .filter(flight -> cellsOf(flight).findAny().isPresent())
                .toList());
        perk.strike(flights.get().stream().flatMap(this::cellsOf).toList()::contains);
    }

    @Override
    public Stream<Overlay> overlays() {
        return flights.get().stream().flatMap(this::cellsOf).map(cell -> new Overlay(CELL, cell));
    }

    private Stream<Cell> cellsOf(Flight flight) {
        int age = GENERATIONS_IN_A_STEP * (perk.game().steps() - flight.step);
        String cells = GENERATIONS.get(age % GENERATIONS.size());
        int flown = age / GENERATIONS.size() - 1;
        return IntStream.range(0, cells.length())
                .filter(i -> cells.charAt(i) == 'o')
                .mapToObj(i -> new Cell(
                        flight.from.x() + flight.dx * (flown + i % ROW),
                        flight.from.y() + flight.dy * (flown + i / ROW)))
                .filter(perk.board().size()::contains);
    }
}
