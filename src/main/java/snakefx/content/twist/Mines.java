package snakefx.content.twist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** A head beside a mine lights it. Its blast covers nine cells, kills a head there and cuts a body off. */
public final class Mines implements Twist {
    static final Hazard HIT_A_MINE = new Hazard("mine");
    static final Hazard BLOWN_UP = new Hazard("blast");
    static final ItemType MINE = ItemType.wall("mine")
            .withLevelMark('m')
            .listedAs("mine")
            .withHazard(HIT_A_MINE)
            .withGlyph(Glyph.bold("<!", Colour.RED));
    static final OverlayType COUNT =
            OverlayType.on(Anchor.ITEM, "mine-count").withGlyph(steps -> Glyph.bold("!" + steps, Colour.RED));
    static final OverlayType BLAST_ZONE = OverlayType.on(Anchor.FLOOR, "blast-zone")
            .withAdvice(ItemType.Advice.AVOID)
            .withGlyph(new Glyph("''", Colour.RED, false));
    static final EventType LIT = new EventType("mine-lit");
    static final EventType BLAST = new EventType("blast");
    public static final TwistType TYPE = new TwistType("mines", 18, Mines::new)
            .withItems(MINE)
            .withOverlays(List.of(COUNT, BLAST_ZONE))
            .withEvents(LIT, BLAST)
            .withHazards(HIT_A_MINE, BLOWN_UP)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD)
            .conflictingWith(Peaceful.TYPE, "blast")
            .conflictingWith(Mirror.TYPE, "one-cut");

    private static final int FUSE_STEPS = 6;
    private static final int APPLES_APART = 2;
    private static final int MOST_RANDOM_MINES = 4;

    private record Fuse(Cell mine, int stepsLeft) {}

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final boolean isMarked;
    private final Variable<List<Fuse>> fuses;

    /** The random mines that are not lit, the oldest first. */
    private final Variable<List<Cell>> waiting;

    private final Variable<Integer> laid;

    private Mines(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("mines");
        isMarked = context.isPlacedByLevel(MINE);
        fuses = context.variable(List.of());
        waiting = context.variable(List.of());
        laid = context.variable(0);
    }

    @Override
    public boolean reserves(Cell cell) {
        for (Cell near : game.board().squareRound(cell)) {
            if (game.has(MINE, near)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void afterStep() {
        var burning = new ArrayList<Fuse>();
        for (Fuse fuse : fuses.get()) {
            if (fuse.stepsLeft() == 1) {
                explode(fuse.mine());
            } else {
                burning.add(new Fuse(fuse.mine(), fuse.stepsLeft() - 1));
            }
        }
        var touched = new TreeSet<>(Comparator.comparingInt(game.board().size()::indexOf));
        game.living().forEach(snake -> touched.addAll(minesRound(snake.head())));
        burning.forEach(fuse -> touched.remove(fuse.mine()));
        for (Cell mine : touched) {
            burning.add(new Fuse(mine, FUSE_STEPS));
            waiting.update(
                    cells -> cells.stream().filter(cell -> !cell.equals(mine)).toList());
            context.emit(LIT, mine);
        }
        fuses.set(List.copyOf(burning));
        while (!isMarked && laid.get() < game.applesEaten() / APPLES_APART) {
            laid.set(laid.get() + 1);
            context.drawFree(rng, this::fits).ifPresent(this::lay);
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return fuses.get().stream()
                .flatMap(fuse -> Stream.concat(
                        zone(fuse.mine()).stream().map(cell -> new Overlay(BLAST_ZONE, cell)),
                        Stream.of(new Overlay(COUNT, fuse.mine(), fuse.stepsLeft()))));
    }

    private void explode(Cell mine) {
        List<Cell> zone = zone(mine);
        context.remove(mine);
        context.emit(BLAST, mine);
        for (SnakeView snake :
                game.living().filter(snake -> !context.isShielded(snake)).toList()) {
            int unharmed = (int) snake.segments().stream()
                    .takeWhile(segment -> !zone.contains(segment.cell()))
                    .count();
            if (unharmed == 0) {
                context.kill(snake, BLOWN_UP);
            } else {
                context.addPoints(snake, unharmed - snake.length());
                context.shorten(snake, unharmed);
            }
        }
    }

    private void lay(Cell cell) {
        context.put(new Item(MINE, cell));
        var all = new ArrayList<>(waiting.get());
        all.add(cell);
        if (all.size() + fuses.get().size() > MOST_RANDOM_MINES && all.size() > 1) {
            context.remove(all.remove(0));
        }
        waiting.set(List.copyOf(all));
    }

    private boolean fits(Cell cell) {
        var placement = new ObstaclePlacement(context);
        List<Cell> zone = zone(cell);
        return zone.stream()
                        .noneMatch(it ->
                                game.itemAt(it).isPresent() || game.groundAt(it).isPresent() || context.isReserved(it))
                && placement.fits(cell)
                && placement.keepsFloorJoined(zone);
    }

    private List<Cell> zone(Cell mine) {
        return game.board().squareRound(mine).stream()
                .filter(cell -> !game.board().walls().contains(cell))
                .toList();
    }

    private List<Cell> minesRound(Cell cell) {
        return game.board().squareRound(cell).stream()
                .filter(it -> game.has(MINE, it))
                .toList();
    }
}
