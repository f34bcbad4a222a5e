package snakefx.content.twist;

import static snakefx.content.twist.Landscape.ABYSS;
import static snakefx.content.twist.Landscape.AIR;
import static snakefx.content.twist.Landscape.APPLE;
import static snakefx.content.twist.Landscape.GROUND;
import static snakefx.content.twist.Landscape.SPIKE;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/**
 * The rules of {@link Gravity}, on plain arrays, because a solver plays them millions of times. A thing is a snake or a
 * block. The snakes are numbered first, and a set of things is a mask of bits.
 */
final class Pile {
    private final Landscape landscape;
    private final int snakes;

    /** The thing on each cell, or else one of the negative values of {@link Landscape}. */
    private final int[] content;

    /** The cells of each thing, a snake's head first. Its size says how many are in use, and is 0 once it is gone. */
    private final int[][] cells;

    private final int[] sizes;
    private final int[] restsOn;
    private int applesLeft;
    private int lost;

    /**
     * The saved position that the pile is known to hold. Most moves are blocked, and then it need not be loaded again.
     */
    private char @Nullable [] loaded;

    Pile(Landscape landscape, GameView game) {
        this.landscape = landscape;
        snakes = game.snakes().size();
        content = landscape.bare();
        cells = new int[snakes + landscape.blocks.size()][];
        sizes = new int[cells.length];
        restsOn = new int[cells.length];
        int longest = game.snakes().stream().mapToInt(SnakeView::length).sum() + landscape.apples.length;
        for (int thing = 0; thing < cells.length; thing++) {
            int[] found = cellsIn(game, thing).mapToInt(landscape::numberOf).toArray();
            cells[thing] = Arrays.copyOf(found, thing < snakes ? longest : landscape.shapes[thing - snakes].length);
            sizes[thing] = found.length;
        }
        game.apples().forEach(apple -> content[landscape.numberOf(apple)] = APPLE);
        applesLeft = game.apples().size();
        putDown(everything());
    }

    int snakes() {
        return snakes;
    }

    int applesLeft() {
        return applesLeft;
    }

    boolean isSolved() {
        return (everything() & allSnakes()) == 0;
    }

    /** Returns the snakes that the last fall has lost. */
    int lost() {
        return lost;
    }

    boolean isGone(int thing) {
        return sizes[thing] == 0;
    }

    int thingOf(ItemType block) {
        return snakes + landscape.blocks.indexOf(block);
    }

    /** Returns whether a lost snake has fallen into a spike, and not only off the board. */
    boolean isOnASpike(int snake) {
        return touches(snake, SPIKE);
    }

    /** Makes a move without its falls. Returns the things that it has moved, which are none if it is blocked. */
    int move(int snake, Direction way) {
        int step = way.dy() * landscape.stride + way.dx();
        int[] body = cells[snake];
        int met = isGone(snake) ? GROUND : content[body[0] + step];
        int pushed = met >= 0 && met != snake ? pushedWith(met, snake, step) : 0;
        if (pushed == 0 && met != AIR && met != APPLE) {
            return 0;
        }
        loaded = null;
        int moved = pushed | (1 << snake);
        pickUp(moved);
        if (met == APPLE) {
            sizes[snake]++;
            applesLeft--;
        }
        System.arraycopy(body, 0, body, 1, sizes[snake] - 1);
        body[0] += step;
        shift(pushed, step);
        putDown(moved);
        return moved;
    }

    /** Returns the snakes that leave by an exit now. */
    int leaving() {
        int leaving = 0;
        for (int snake = 0; snake < snakes && applesLeft == 0; snake++) {
            for (int exit : landscape.exits) {
                leaving |= !isGone(snake) && cells[snake][0] == exit ? 1 << snake : 0;
            }
        }
        return leaving;
    }

    /** Returns the things that nothing holds. Two that only hold each other are among them. */
    int falling() {
        int falling = 0;
        for (int thing = 0; thing < cells.length; thing++) {
            falling |= isGone(thing) || stands(thing) ? 0 : 1 << thing;
        }
        for (int before = 0; falling != before; ) {
            before = falling;
            for (int rest = before; rest != 0; rest &= rest - 1) {
                falling &= (restsOn[first(rest)] & ~falling) == 0 ? ~0 : ~(1 << first(rest));
            }
        }
        return falling;
    }

    void fall(int falling) {
        pickUp(falling);
        shift(falling, landscape.stride);
        int wrecked = 0;
        for (int rest = falling; rest != 0; rest &= rest - 1) {
            wrecked |= touches(first(rest), ABYSS) || touches(first(rest), SPIKE) ? 1 << first(rest) : 0;
        }
        lost = wrecked & allSnakes();
        forget(wrecked & ~lost);
        putDown(falling & ~wrecked);
    }

    /** Lets snakes leave, or else things fall by a cell. Returns false if all is at rest, or a snake is lost. */
    boolean beat() {
        int leaving = lost == 0 ? leaving() : 0;
        int falling = lost == 0 && leaving == 0 && !isSolved() ? falling() : 0;
        if (leaving != 0) {
            pickUp(leaving);
            forget(leaving);
            putDown(0);
        } else if (falling != 0) {
            fall(falling);
        }
        return (leaving | falling) != 0;
    }

    /** Returns the position as few numbers: each snake's size and cells, each block's first cell, and the apples. */
    char[] save() {
        int length = cells.length + applesLeft;
        for (int snake = 0; snake < snakes; snake++) {
            length += sizes[snake];
        }
        char[] saved = new char[length];
        int next = 0;
        for (int snake = 0; snake < snakes; snake++) {
            saved[next++] = (char) sizes[snake];
            for (int i = 0; i < sizes[snake]; i++) {
                saved[next++] = (char) cells[snake][i];
            }
        }
        for (int block = snakes; block < cells.length; block++) {
            saved[next++] = (char) (isGone(block) ? 0 : cells[block][0]);
        }
        for (int apple : landscape.apples) {
            if (content[apple] == APPLE) {
                saved[next++] = (char) apple;
            }
        }
        return saved;
    }

    void load(char[] saved) {
        if (saved == loaded) {
            return;
        }
        loaded = saved;
        pickUp(everything() & ~lost);
        lost = 0;
        int next = 0;
        for (int snake = 0; snake < snakes; snake++) {
            sizes[snake] = saved[next++];
            for (int i = 0; i < sizes[snake]; i++) {
                cells[snake][i] = saved[next++];
            }
        }
        for (int block = snakes; block < cells.length; block++) {
            int corner = saved[next++];
            sizes[block] = corner == 0 ? 0 : cells[block].length;
            for (int i = 0; i < sizes[block]; i++) {
                cells[block][i] = corner + landscape.shapes[block - snakes][i];
            }
        }
        for (int apple : landscape.apples) {
            content[apple] = AIR;
        }
        applesLeft = saved.length - next;
        while (next < saved.length) {
            content[saved[next++]] = APPLE;
        }
        putDown(everything());
    }

    /** Returns a pushed thing with all that it pushes in turn, or nothing if any of them is blocked. */
    private int pushedWith(int met, int pusher, int step) {
        int tail = cells[pusher][sizes[pusher] - 1];
        int pushed = 1 << met;
        for (int done = 0; done != pushed; ) {
            int thing = first(pushed & ~done);
            done |= 1 << thing;
            for (int i = 0; i < sizes[thing]; i++) {
                int target = cells[thing][i] + step;
                int ahead = target == tail ? AIR : content[target];
                if (ahead == pusher || ahead < AIR) {
                    return 0;
                }
                pushed |= ahead >= 0 ? 1 << ahead : 0;
            }
        }
        return pushed;
    }

    /** Returns whether a thing stands on something fixed. Otherwise it notes which things lie beneath it. */
    private boolean stands(int thing) {
        restsOn[thing] = 0;
        for (int i = 0; i < sizes[thing]; i++) {
            int below = content[cells[thing][i] + landscape.stride];
            if (below == GROUND || below == APPLE || (below == SPIKE && thing >= snakes)) {
                return true;
            }
            restsOn[thing] |= below >= 0 ? 1 << below : 0;
        }
        return false;
    }

    private boolean touches(int thing, int what) {
        for (int i = 0; i < sizes[thing]; i++) {
            if (content[cells[thing][i]] == what) {
                return true;
            }
        }
        return false;
    }

    private void pickUp(int things) {
        for (int rest = things; rest != 0; rest &= rest - 1) {
            mark(first(rest), AIR);
        }
    }

    /** Puts things on their cells, and sets the gates by what then lies on the plates and in the gates. */
    private void putDown(int things) {
        for (int rest = things; rest != 0; rest &= rest - 1) {
            mark(first(rest), first(rest));
        }
        for (int set = 0; set < landscape.gates.length; set++) {
            boolean isHeld = true;
            for (int plate : landscape.plates[set]) {
                isHeld &= content[plate] >= 0;
            }
            for (int gate : landscape.gates[set]) {
                if (content[gate] < 0) {
                    content[gate] = isHeld ? AIR : GROUND;
                }
            }
        }
    }

    private void mark(int thing, int value) {
        for (int i = 0; i < sizes[thing]; i++) {
            content[cells[thing][i]] = value;
        }
    }

    private void shift(int things, int step) {
        for (int rest = things; rest != 0; rest &= rest - 1) {
            for (int i = 0; i < sizes[first(rest)]; i++) {
                cells[first(rest)][i] += step;
            }
        }
    }

    private void forget(int things) {
        for (int rest = things; rest != 0; rest &= rest - 1) {
            sizes[first(rest)] = 0;
        }
    }

    private int everything() {
        int things = 0;
        for (int thing = 0; thing < cells.length; thing++) {
            things |= isGone(thing) ? 0 : 1 << thing;
        }
        return things;
    }

    private int allSnakes() {
        return (1 << snakes) - 1;
    }

    private Stream<Cell> cellsIn(GameView game, int thing) {
        if (thing >= snakes) {
            return game.cellsOf(landscape.blocks.get(thing - snakes)).stream();
        }
        SnakeView snake = game.snakes().get(thing);
        return snake.hasLeft() ? Stream.empty() : snake.segments().stream().map(Segment::cell);
    }

    private static int first(int things) {
        return Integer.numberOfTrailingZeros(things);
    }
}
