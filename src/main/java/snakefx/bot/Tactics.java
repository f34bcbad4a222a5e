package snakefx.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Habit;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.Segment;

/** The things that a {@link Hunter} may do in one step. Each gives a route, if it can be done now. */
final class Tactics {
    private static final int LURKING_DISTANCE = 2;
    private static final Range LURING_DISTANCE = new Range(3, 12);

    /** A marked path may be crossed this far from the creature that takes it. */
    private static final int SAFE_LEAD = 3;

    private static final int STRAIGHT_FOR_A_DASH = 4;

    private final GameView game;
    private final Sight sight;
    private final Route start;
    private final List<Cell> creatures;
    private final RouteSearch search;
    private final List<Habit> habits;
    private final Predicate<Cell> shuns;
    private final boolean waits;

    /** Creates the tactics of one step. Unless it {@code waits}, the snake keeps to the plainest of them. */
    Tactics(GameView game, Sight sight, Predicate<Cell> shuns, boolean waits) {
        this.shuns = shuns;
        this.waits = waits;
        habits = waits ? game.habits() : List.of();
        this.game = game;
        this.sight = sight;
        start = Route.of(game.player());
        creatures = unmet(sight.cellsOf(ItemType::isCreature));
        List<Cell> closed = Stream.of(
                        sight.items().stream().filter(this::isInTheWay).map(Item::cell),
                        sight.ground().stream().map(Item::cell).filter(shuns),
                        sight.signed(Advice.SEEK).stream(),
                        game.living()
                                .skip(1)
                                .flatMap(rival -> rival.segments().stream())
                                .map(Segment::cell))
                .flatMap(cells -> cells)
                .toList();
        List<Cell> threats = Stream.concat(
                        sight.signed(Advice.AVOID).stream(),
                        sight.signed(Advice.CUT_OFF).stream().filter(cell -> distance(cell, creatures) < SAFE_LEAD))
                .toList();
        search = new RouteSearch(
                game.board(),
                unmet(closed),
                threats,
                sight.cellsOf(ItemType::isSlippery),
                new ShortCuts(
                        game::isCrossable,
                        sight.advised(Advice.SHORT_CUT).stream()
                                .filter(hole -> !game.hasBody(hole))
                                .toList(),
                        habits.contains(Habit.LEAP)));
    }

    Route start() {
        return start;
    }

    RouteSearch search() {
        return search;
    }

    boolean seesACreature() {
        return !creatures.isEmpty();
    }

    /** Keeps to a path that was planned earlier, while its next moves can still be made. */
    Optional<Route> follow(List<Cell> path) {
        return path.stream()
                .findFirst()
                .filter(next -> !game.hasWall(next) && !game.hasBody(next) && !creatures.contains(next))
                .filter(next -> path.stream().limit(SAFE_LEAD).noneMatch(search::isThreatened))
                .flatMap(next -> game.board().directionTo(start.head(), next))
                .map(way -> start.then(path, way));
    }

    Optional<Route> eat() {
        List<Cell> food = unmet(sight.cellsOf(type -> type.advice() == Advice.SEEK && type.growth() > 0));
        List<Cell> apples = food.stream()
                .filter(cell -> habits.contains(Habit.COIL) && game.has(ItemType.APPLE, cell))
                .toList();
        return ring(apples).or(() -> take(food));
    }

    /** Does what a perk has made worth doing, while no creature is at hand. */
    Optional<Route> keepHabits() {
        if (habits.contains(Habit.TOUCH_TAIL)) {
            return IntStream.range(0, start.cells().size())
                    .filter(moves -> start.head().distanceTo(start.cells().get(moves)) <= moves)
                    .mapToObj(start.cells()::get)
                    .findFirst()
                    .flatMap(tail -> keepNear(List.of(tail), 1));
        }
        boolean sows = habits.contains(Habit.SOW) && distance(start.head(), creatures) > SAFE_LEAD;
        return ring(
                !sows
                        ? List.of()
                        : unmet(game.board().within(SAFE_LEAD, List.of(start.head())).stream()
                                .filter(cell -> cell.x() % 2 == 0
                                        && cell.y() % 2 == 0
                                        && isInTheOpen(cell)
                                        && game.itemAt(cell).isEmpty()
                                        && game.groundAt(cell).isEmpty())
                                .toList()));
    }

    /** While a landing is marked, a creature that is about to act would be gone before the bite. */
    Optional<Route> bite() {
        List<Cell> leaving = sight.signed(Advice.SEEK).isEmpty() ? List.of() : sight.alerts();
        List<Segment> bites = sight.bites().stream()
                .filter(bite -> creatures.contains(bite.cell()) && !leaving.contains(bite.cell()))
                .toList();
        List<Cell> targets = unmet(sight.targets());
        var standing = new CellSet(game.board().size(), creatures);
        return bites.isEmpty() && targets.isEmpty()
                ? Optional.empty()
                : search.to(
                        start,
                        move -> standing.contains(move.cell())
                                && (bites.contains(move) || (targets.contains(move.cell()) && hasRoomBehind(move))));
    }

    /** Waits beside a cell on which a creature will arrive. */
    Optional<Route> lurk() {
        return waits ? keepNear(sight.signed(Advice.SEEK), LURKING_DISTANCE) : Optional.empty();
    }

    /** Crosses a marked path, and then stays near it. */
    Optional<Route> cutOff() {
        List<Cell> path = sight.signed(Advice.CUT_OFF);
        return path.stream().anyMatch(game::hasBody) ? keepNear(creatures, SAFE_LEAD) : toAny(path);
    }

    /** Goes for the nearest of all that the goal needs: a bite, a coil, a key, the open exit, or an apple. */
    Optional<Route> hunt(Optional<Route> bite) {
        boolean needsFood = game.goal().needsFood(game);
        List<Cell> ringed = sight.signed(Advice.ENCIRCLE);
        List<Cell> walking = sight.advised(Advice.ENCIRCLE).stream()
                .filter(cell -> waits && !ringed.contains(cell))
                .toList();
        return Stream.of(
                        bite,
                        ring(unmet(ringed)),
                        needsFood && habits.contains(Habit.COIL) ? eat() : Optional.<Route>empty(),
                        keepNear(walking, LURKING_DISTANCE),
                        take(unmet(sight.cellsOf(type -> type.advice() == Advice.SEEK
                                && (type.growth() == 0
                                        || (needsFood && type.isFood() && !habits.contains(Habit.COIL)))))))
                .flatMap(Optional::stream)
                .min(Comparator.comparingInt(Route::moves));
    }

    /** Comes into line with a creature that charges. Where there are traps, it gets behind one. */
    Optional<Route> lure() {
        List<Cell> chargers = waits ? unmet(sight.advised(Advice.LURE)) : List.of();
        List<Cell> traps = sight.advised(Advice.TRAP);
        var lures = new ArrayList<Cell>();
        for (Cell charger : chargers) {
            for (Direction way : Direction.ALL) {
                List<Cell> line = IntStream.rangeClosed(1, LURING_DISTANCE.max())
                        .mapToObj(cells -> charger.towards(way, cells))
                        .takeWhile(cell -> !game.board().walls().contains(cell))
                        .toList();
                line.stream()
                        .dropWhile(cell -> !traps.isEmpty() && !traps.contains(cell))
                        .filter(cell -> LURING_DISTANCE.contains(cell.distanceTo(charger)) && search.isOpen(cell))
                        .forEach(lures::add);
            }
        }
        return toAny(lures);
    }

    /** Returns the kinds of plate on the board. */
    List<ItemType> plates() {
        return sight.ground().stream()
                .map(Item::type)
                .distinct()
                .filter(plate -> plate.opens().isPresent())
                .toList();
    }

    GatePlanner gatesOf(ItemType plate) {
        return new GatePlanner(
                search,
                sight.cellsOf(plate::equals),
                sight.cellsOf(plate.opens().orElseThrow()::equals));
    }

    Optional<Route> walkTo(Cell cell) {
        return search.isOpen(cell) ? toAny(List.of(cell)) : Optional.empty();
    }

    boolean isInTheOpen(Cell cell) {
        return game.board().squareRound(cell).stream().filter(search::isOpen).count()
                == game.board().squareRound(cell).size();
    }

    /** Leaves the threatened cells, or else stays alive for as long as it can. */
    Optional<Route> escape(int moves) {
        RouteSearch bold = search.ignoringThreats();
        return search.onward(start, moves)
                .or(() -> bold.to(start, move -> bold.isOpen(move.cell()) && !search.isThreatened(move.cell())))
                .or(() -> IntStream.iterate(moves, fewer -> fewer > 0, fewer -> fewer - 1)
                        .mapToObj(fewer -> bold.onward(start, fewer))
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    /** Returns whether to hold the dash key for the first move of a path. */
    boolean dashes(List<Cell> path) {
        if (path.isEmpty()) {
            return habits.contains(Habit.REBOUND);
        }
        Cell head = start.head();
        Cell end = path.get(path.size() - 1);
        Direction way = search.wayTo(head, path.get(0)).orElse(start.heading());
        boolean isEager = habits.contains(Habit.DASH);
        boolean isStraight = path.size() >= STRAIGHT_FOR_A_DASH
                && path.get(STRAIGHT_FOR_A_DASH - 1).equals(head.towards(start.heading(), STRAIGHT_FOR_A_DASH));
        boolean leaps = habits.contains(Habit.LEAP) && path.get(0).equals(head.towards(way, 2));

        return leaps
                || (path.size() == 1 && rams(new Segment(end, way)))
                || (isStraight
                        && (sight.cellsOf(ItemType::isCreature).contains(end)
                                || (isEager && distance(head, creatures) <= STRAIGHT_FOR_A_DASH)));
    }

    /** Returns whether a last move needs a dash, or is safe and gains by one. */
    private boolean rams(Segment last) {
        return (sight.targets().contains(last.cell()) && !sight.bites().contains(last))
                || (habits.contains(Habit.DASH)
                        && last.entered() == start.heading()
                        && game.itemAt(last.cell()).isPresent()
                        && hasRoomBehind(last));
    }

    /** A dash goes on past what it takes. */
    private boolean hasRoomBehind(Segment move) {
        return IntStream.rangeClosed(1, 2)
                .mapToObj(cells -> move.cell().towards(move.entered(), cells))
                .allMatch(cell -> game.board().size().contains(cell) && search.isOpen(cell) && !game.hasBody(cell));
    }

    private Optional<Route> ring(List<Cell> centres) {
        return centres.isEmpty()
                ? Optional.empty()
                : new RingPlanner(search, sight.cellsOf(ItemType::isWall)).round(centres, start);
    }

    /** Enters one of some cells from a side that has no thorns. */
    private Optional<Route> take(List<Cell> cells) {
        List<Cell> wanted = cells.stream().filter(shuns.negate()).toList();
        return wanted.isEmpty()
                ? Optional.empty()
                : search.to(start, move -> wanted.contains(move.cell()) && !isThorny(move.cell(), move.entered()));
    }

    private boolean isThorny(Cell cell, Direction way) {
        return game.has(ItemType.APPLE, cell)
                && game.obstacleAt(game.player(), cell, way).isPresent();
    }

    private Optional<Route> keepNear(List<Cell> cells, int distance) {
        return cells.isEmpty()
                ? Optional.empty()
                : search.to(start, move -> search.isOpen(move.cell()) && distance(move.cell(), cells) <= distance);
    }

    private Optional<Route> toAny(List<Cell> cells) {
        var wanted = new CellSet(
                game.board().size(),
                cells.stream().filter(game.board().size()::contains).toList());
        return cells.isEmpty() ? Optional.empty() : search.to(start, move -> wanted.contains(move.cell()));
    }

    /**
     * A door is in the way only of a snake that has no key. A pickup that no level places and nothing advises is taken
     * for poison.
     */
    private boolean isInTheWay(Item item) {
        ItemType type = item.type();
        return type.isWall()
                || type.isCreature()
                || type.advice() == Advice.AVOID
                || type.contact() == ItemType.Contact.PUSH
                || (type.contact() == ItemType.Contact.PICK_UP
                        && type.advice() == Advice.IGNORE
                        && type.hazard().isEmpty()
                        && !type.hasLevelMark())
                || (type.isFood() && Direction.ALL.stream().anyMatch(way -> isThorny(item.cell(), way)))
                || (type.hazard().isPresent()
                        && game.obstacleAt(game.player(), item.cell(), Direction.UP)
                                .isPresent());
    }

    /** Whatever was seen on a cell that the snake now covers is gone. */
    private List<Cell> unmet(List<Cell> cells) {
        return cells.stream().filter(cell -> !start.cells().contains(cell)).toList();
    }

    private static int distance(Cell cell, List<Cell> others) {
        return others.stream().mapToInt(cell::distanceTo).min().orElse(Integer.MAX_VALUE);
    }
}
