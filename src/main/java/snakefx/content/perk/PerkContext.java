package snakefx.content.perk;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.content.creature.Wildlife;
import snakefx.content.twist.Coil;
import snakefx.content.twist.Dash;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.TwistContext;

/**
 * What a perk may do, in the words that perks share. A perk knows no other, and meets it only through the game's
 * events.
 */
record PerkContext(TwistContext context, EventType sign) {
    private static final int DAZED_STEPS = 11;

    GameView game() {
        return context.game();
    }

    Board board() {
        return game().board();
    }

    SnakeView snake() {
        return game().player();
    }

    Cell ahead() {
        return board().beyond(snake().head(), snake().heading());
    }

    /** Returns whether the head has come to its cell from one that is not beside it. */
    boolean hasJumped() {
        return snake().segments().stream()
                .skip(1)
                .limit(1)
                .anyMatch(neck -> board().distance(neck.cell(), snake().head()) > 1);
    }

    /** Returns the cells in a straight line from a cell, as far as the first wall. */
    List<Cell> line(Cell from, Direction way, int longest) {
        return Stream.iterate(
                        board().beyond(from, way),
                        cell -> board().size().contains(cell) && !game().hasWall(cell),
                        cell -> board().beyond(cell, way))
                .limit(longest)
                .toList();
    }

    Coil coil() {
        return context.twists(Coil.class).get(0);
    }

    /** Returns the dash of a game that has one. */
    Dash dash() {
        return context.twists(Dash.class).get(0);
    }

    /** Shows on a cell that the perk has fired. */
    void fire(Cell cell) {
        context.emit(sign, cell);
    }

    /** Fires the perk for some more cells of length. */
    void grow(int cells) {
        context.grow(snake(), cells);
        fire(snake().head());
    }

    /** Returns the creatures that a perk may catch now. */
    List<Item> prey() {
        return context.twists(Wildlife.class).stream()
                .flatMap(species -> species.exposed().stream())
                .toList();
    }

    Optional<Item> nearestPrey(Cell cell) {
        return prey().stream().min(Comparator.comparingInt(creature -> board().distance(cell, creature.cell())));
    }

    /** Catches the creatures on some cells, fires for each, and returns whether there was any. */
    boolean strike(Predicate<Cell> where) {
        List<Item> struck =
                prey().stream().filter(creature -> where.test(creature.cell())).toList();
        for (Item creature : struck) {
            // A boss leaves all its cells with the first hit.
            if (game().has(creature.type(), creature.cell())) {
                context.feed(snake(), creature, 1);
                fire(creature.cell());
            }
        }
        return !struck.isEmpty();
    }

    /** Dazes the creatures on some cells, fires for each that was awake, and returns whether there was any. */
    boolean daze(Predicate<Cell> where) {
        List<Cell> dazed = context.twists(Wildlife.class).stream()
                .flatMap(species -> species.daze(where, DAZED_STEPS).stream())
                .toList();
        dazed.forEach(this::fire);
        return !dazed.isEmpty();
    }

    Predicate<Cell> within(int distance, Cell centre) {
        return cell -> board().distance(cell, centre) <= distance;
    }

    /** Returns a free cell that is as near to another as can be. */
    Optional<Cell> freeNear(Cell cell) {
        return board().within(3, List.of(cell)).stream()
                .filter(context::isFree)
                .min(Comparator.comparingInt(near -> board().distance(near, cell)));
    }

    /** Lays an item on a random cell that has free floor all round, some steps from the head. */
    Optional<Cell> scatter(ItemType type, Rng rng, Predicate<Cell> fits) {
        Optional<Cell> place = context.drawFree(
                rng,
                cell -> fits.test(cell)
                        && context.distanceToHeads(cell) > 3
                        && cell.y() != snake().head().y()
                        && board().squareRound(cell).stream()
                                        .filter(context::isFree)
                                        .count()
                                == 9);
        place.ifPresent(cell -> context.put(new Item(type, cell)));
        return place;
    }

    Stream<Overlay> onHead(OverlayType type, boolean isShown) {
        return isShown ? Stream.of(new Overlay(type, snake().head())) : Stream.empty();
    }
    /** Fires the perk for as much again as an apple gives. */
    void countTwice() {
        context.addPoints(snake(), 1);
        grow(1);
    }
}
