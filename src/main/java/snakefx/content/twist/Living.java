package snakefx.content.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;
import snakefx.life.Cells;
import snakefx.life.LifeEngine;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.life.World;
import snakefx.life.format.PatternReader;

/** Each apple seeds a small Life pattern of brambles, far from the heads. */
final class Living implements Twist {
    static final Hazard HIT_A_BRAMBLE = new Hazard("bramble");
    static final ItemType BRAMBLE =
            ItemType.wall("bramble").withHazard(HIT_A_BRAMBLE).withGlyph(Glyph.bold("**", Colour.MAGENTA));
    static final ItemType WILTED_BRAMBLE =
            ItemType.wall("wilted-bramble").withHazard(HIT_A_BRAMBLE).withGlyph(new Glyph("*'", Colour.MAGENTA, false));

    /** Shows where a bramble is about to grow. */
    static final ItemType SPROUT = ItemType.pickup("sprout")
            .withMark('.')
            .withGlyph(new Glyph("..", Colour.MAGENTA, false))
            .withAdvice(ItemType.Advice.AVOID);

    static final TwistType TYPE = new TwistType("living", 12, Living::new)
            .withItems(BRAMBLE, WILTED_BRAMBLE, SPROUT)
            .withHazards(HIT_A_BRAMBLE);

    private static final int STEPS_PER_GENERATION = 4;
    private static final int GENERATIONS = 30;
    private static final int WILTS_FROM = 27;
    private static final int SEED_CLEAR_OF_HEADS = 4;
    private static final int SPROUT_CLEAR_OF_HEADS = 2;

    /** Gliders in all four directions, a blinker, a toad, a beacon and a block. Seeded choices depend on this order. */
    private static final List<String> PATTERNS =
            List.of("bo$2bo$3o!", "bo$o$3o!", "3o$2bo$bo!", "3o$o$bo!", "3o!", "b3o$3o!", "2o$o$3bo$2b2o!", "2o$2o!");

    /**
     * One pattern as it grows. Each runs by itself, and the others only take cells from it.
     *
     * @param next the cells of the coming generation: the brambles that will survive, and the sprouts
     * @param age in steps
     */
    private record Colony(List<Cell> brambles, List<Cell> next, int age) {}

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final Variable<List<Colony>> colonies;
    private final Variable<Integer> seeded;

    private Living(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("living");
        colonies = context.variable(List.of());
        seeded = context.variable(0);
    }

    @Override
    public void afterStep() {
        var alive = new ArrayList<Colony>();
        colonies.get().forEach(colony -> alive.add(step(colony)));
        alive.removeIf(colony -> colony.brambles().isEmpty());
        while (seeded.get() < game.applesEaten()) {
            seeded.set(seeded.get() + 1);
            Cells pattern = PatternReader.parse(rng.pick(PATTERNS)).cells().unpacked();
            context.drawFree(rng, corner -> placed(pattern, corner).stream().allMatch(this::canSeed))
                    .ifPresent(corner -> alive.add(plant(placed(pattern, corner), 0)));
        }
        colonies.set(List.copyOf(alive));
    }

    private Colony step(Colony colony) {
        int age = colony.age() + 1;
        if (age % STEPS_PER_GENERATION != 0) {
            return new Colony(colony.brambles(), colony.next(), age);
        }
        List<Cell> sprouts =
                colony.next().stream().filter(cell -> game.has(SPROUT, cell)).toList();
        List<Cell> brambles = Stream.concat(
                        colony.brambles().stream().filter(colony.next()::contains),
                        sprouts.stream().filter(cell -> context.distanceToHeads(cell) > SPROUT_CLEAR_OF_HEADS))
                .toList();
        colony.brambles().forEach(context::remove);
        sprouts.forEach(context::remove);
        return plant(brambles, age);
    }

    /** Puts a generation on the board, and sprouts where the next one has room. */
    private Colony plant(List<Cell> brambles, int age) {
        int generation = age / STEPS_PER_GENERATION;
        brambles.forEach(cell -> context.put(new Item(generation < WILTS_FROM ? BRAMBLE : WILTED_BRAMBLE, cell)));
        List<Cell> next = generation + 1 == GENERATIONS
                ? List.of()
                : nextGeneration(brambles).stream()
                        .filter(cell -> brambles.contains(cell) || context.isFree(cell))
                        .toList();
        next.stream().filter(context::isFree).forEach(cell -> context.put(new Item(SPROUT, cell)));
        return new Colony(brambles, next, age);
    }

    private List<Cell> nextGeneration(List<Cell> brambles) {
        Board board = game.board();
        var world = new World(board.size().width(), board.size().height(), board.edges() == Edges.WRAP);
        var bounds = world.bounds();
        var alive = new Cells.Builder(world);
        brambles.forEach(cell -> alive.add(cell.x() + bounds.left(), cell.y() + bounds.top(), 1));
        var universe = LifeEngine.TILES.start(new Pattern(Rule.CONWAY.withWorld(world), 0, alive.build()));
        universe.advance(1);
        return shifted(universe.snapshot().cells().unpacked(), -bounds.left(), -bounds.top());
    }

    private boolean canSeed(Cell cell) {
        return context.isFree(cell) && context.distanceToHeads(cell) > SEED_CLEAR_OF_HEADS;
    }

    private static List<Cell> placed(Cells pattern, Cell corner) {
        var extent = pattern.boundingBox().orElseThrow();
        return shifted(pattern, corner.x() - extent.left(), corner.y() - extent.top());
    }

    private static List<Cell> shifted(Cells cells, long right, long down) {
        var shifted = new ArrayList<Cell>();
        cells.forEachRun((x, y, length) -> LongStream.range(x, x + length)
                .forEach(each -> shifted.add(new Cell((int) (each + right), (int) (y + down)))));
        return shifted;
    }
}
