package snakefx.bot.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/**
 * The picture of the board that all bots of an arena share. It is drawn once in a step, and remembers the last few
 * steps, so that each bot can see the others as they were a moment ago. Cells are given by their index.
 */
public final class Crowd {
    private static final int STEPS_KEPT = 4;
    private static final int FOR_GOOD = Integer.MAX_VALUE;
    private static final int RICH_FOOD = 2;

    /** The heads and the rich food of one step. */
    record Moment(List<Glimpse> heads, List<Cell> remains) {}

    private final Size size;

    /** In how many steps each cell comes free. */
    private final int[] freeIn;

    /** The snake whose head entered each cell last, and the step in which it did. */
    private final int[] enteredBy;

    private final int[] enteredAt;
    private final byte[] food;

    /** The latest come first. */
    private final List<Moment> moments = new ArrayList<>();

    private int steps = -1;

    public Crowd(Size size) {
        this.size = size;
        freeIn = new int[size.area()];
        enteredBy = new int[size.area()];
        enteredAt = new int[size.area()];
        food = new byte[size.area()];
        Arrays.fill(enteredAt, -STEPS_KEPT);
    }

    void follow(GameView game) {
        if (steps == game.steps()) {
            return;
        }
        steps = game.steps();
        Arrays.fill(freeIn, 0);
        Arrays.fill(food, (byte) 0);
        game.living().forEach(this::draw);
        var remains = new ArrayList<Cell>();
        game.ground().forEach(ground -> draw(ground, remains));
        game.items().forEach(item -> draw(item, remains));
        moments.add(0, new Moment(game.living().map(Glimpse::of).toList(), remains));
        moments.subList(Math.min(STEPS_KEPT, moments.size()), moments.size()).clear();
    }

    Moment ago(int delay) {
        return moments.get(Math.min(delay, moments.size() - 1));
    }

    /** Returns whether a snake that sees the others late takes a cell for free after so many moves. */
    boolean seemsFree(int cell, int moves, int snake, int delay) {
        return freeIn[cell] <= moves
                || (enteredAt[cell] > steps - delay && enteredBy[cell] != snake && freeIn[cell] != FOR_GOOD);
    }

    int food(int cell) {
        return food[cell];
    }

    private void draw(SnakeView snake) {
        int behindHead = 0;
        for (Segment segment : snake.segments()) {
            int cell = size.indexOf(segment.cell());
            // One step is added, because the snake may grow meanwhile.
            freeIn[cell] = snake.fullLength() - behindHead + 1;
            if (behindHead++ < snake.advanced()) {
                enteredBy[cell] = snake.index();
                enteredAt[cell] = steps;
            }
        }
    }

    private void draw(Item item, List<Cell> remains) {
        ItemType type = item.type();
        int cell = size.indexOf(item.cell());
        if (type.advice() == ItemType.Advice.RACE) {
            food[cell] = RICH_FOOD;
            remains.add(item.cell());
        } else if (type.isWall() || type.hazard().isPresent() || type.contact() == ItemType.Contact.PUSH) {
            freeIn[cell] = FOR_GOOD;
        } else if (type.advice() == ItemType.Advice.SEEK) {
            food[cell] = 1;
        }
    }
}
