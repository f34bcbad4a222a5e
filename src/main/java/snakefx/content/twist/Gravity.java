package snakefx.content.twist;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.SnakeChoice;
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
import snakefx.engine.state.Position;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.AddedSnake;
import snakefx.engine.twist.Mechanics;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/**
 * A puzzle is seen from the side, and what is not held falls. {@link Pile} has the rules, and this twist applies them.
 */
public final class Gravity implements Twist, Mechanics {
    public static final int MOST_SNAKES = SnakeChoice.ALL.size();

    /** A saved position gives each cell 16 bits. */
    public static final int LONGEST_SIDE = 200;

    private static final Hazard SPIKED = new Hazard("spike");
    private static final Hazard FALLEN = new Hazard("fall");

    public static final ItemType SPIKE =
            ItemType.ground("spike").withLevelMark('%').withGlyph(Glyph.bold("/\\", Colour.RED));

    private static final OverlayType CHOSEN =
            OverlayType.on(Anchor.HEAD, "chosen").withGlyph(number -> Glyph.bold("@" + number, Colour.YELLOW));
    private static final OverlayType ASLEEP =
            OverlayType.on(Anchor.HEAD, "asleep").withGlyph(number -> Glyph.plain("z" + number));
    private static final EventType PUSHED = new EventType("shoved");
    private static final EventType LANDED = new EventType("landed");
    private static final EventType LEFT = new EventType("slipped-out");

    public static final TwistType TYPE = Stream.of(
                    Borderless.TYPE, Portal.TYPE, Cheese.TYPE, Twin.TYPE, Crates.TYPE, Keys.TYPE, Ice.TYPE)
            .reduce(
                    new TwistType("gravity", 120, Gravity::new),
                    (type, other) -> type.conflictingWith(other, "seen-from-above"))
            .withItems(SPIKE)
            .withOverlays(List.of(CHOSEN, ASLEEP))
            .withEvents(PUSHED, LANDED, LEFT)
            .withHazards(SPIKED, FALLEN)
            .withTraits(TwistType.Trait.SUITS_PUZZLES, TwistType.Trait.SIDE_VIEW);

    private final TwistContext context;
    private final GameView game;

    private Gravity(TwistContext context) {
        this.context = context;
        game = context.game();
    }

    @Override
    public Optional<Mechanics> mechanics() {
        return Optional.of(this);
    }

    @Override
    public Edges edges(Edges edges) {
        return Edges.SOLID;
    }

    /** All the snakes that a level draws belong to its one seat. */
    @Override
    public List<Start> starts(List<Start> starts) {
        return starts.subList(0, 1);
    }

    @Override
    public List<AddedSnake> addedSnakes(Board board, List<Start> seats) {
        return context.levelStarts().stream()
                .skip(1)
                .map(start -> new AddedSnake(start, 0))
                .toList();
    }

    @Override
    public Verdict verdict(Verdict verdict) {
        if (!game.snakes().stream().allMatch(SnakeView::alive)) {
            return Verdict.DEAD;
        }
        return game.living().findAny().isEmpty() ? Verdict.wonBy(game.player()) : Verdict.PLAYING;
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living()
                .filter(any -> game.snakes().size() > 1)
                .map(snake ->
                        new Overlay(snake.equals(game.chosen()) ? CHOSEN : ASLEEP, snake.head(), snake.index() + 1));
    }

    @Override
    public void move(SnakeView snake, Direction way, Bodies bodies) {
        Pile pile = pile();
        int moved = pile.move(snake.index(), way);
        int pushed = moved & ~(1 << snake.index());
        snakesIn(pushed).forEach(other -> bodies.shift(other, way));
        shiftBlocks(pushed, way, pile);
        if (moved != 0) {
            bodies.crawl(snake, way);
        }
        if (pushed != 0) {
            context.emit(PUSHED, snake.head());
        }
    }

    @Override
    public boolean isAtRest() {
        Pile pile = pile();
        return pile.leaving() == 0 && pile.falling() == 0;
    }

    @Override
    public void settle(Bodies bodies) {
        Pile pile = pile();
        if (pile.leaving() == 0) {
            fall(pile, bodies);
        } else {
            for (SnakeView snake : snakesIn(pile.leaving())) {
                bodies.withdraw(snake);
                context.emit(LEFT, snake.head());
            }
        }
    }

    @Override
    public Position position() {
        return new PilePosition(pile());
    }

    private void fall(Pile pile, Bodies bodies) {
        int falling = pile.falling();
        pile.fall(falling);
        snakesIn(falling & ~pile.lost()).forEach(snake -> bodies.shift(snake, Direction.DOWN));
        snakesIn(pile.lost())
                .forEach(snake -> bodies.lose(snake, Direction.DOWN, pile.isOnASpike(snake.index()) ? SPIKED : FALLEN));
        shiftBlocks(falling, Direction.DOWN, pile);
        if (pile.lost() == 0) {
            int landed = falling & ~pile.falling() & ~pile.leaving();
            Stream.concat(
                            snakesIn(landed).stream()
                                    .flatMap(snake -> snake.segments().stream().map(Segment::cell)),
                            blocksIn(landed, pile).stream().map(Item::cell))
                    .max(Comparator.comparingInt(Cell::y))
                    .ifPresent(lowest -> context.emit(LANDED, lowest));
        }
    }

    private void shiftBlocks(int things, Direction way, Pile pile) {
        List<Item> parts = blocksIn(things, pile);
        parts.forEach(part -> context.discard(part.cell()));
        for (Item part : parts) {
            if (!pile.isGone(pile.thingOf(part.type()))) {
                context.put(part.movedTo(part.cell().towards(way, 1)));
                context.showMove(part.cell(), part.cell().towards(way, 1));
            }
        }
    }

    private List<SnakeView> snakesIn(int things) {
        return game.snakes().stream()
                .filter(snake -> (things & (1 << snake.index())) != 0)
                .toList();
    }

    /** Returns each cell of the blocks among some things. */
    private List<Item> blocksIn(int things, Pile pile) {
        return game.items().stream()
                .filter(item -> Blocks.ALL.contains(item.type()) && (things & (1 << pile.thingOf(item.type()))) != 0)
                .toList();
    }

    private Pile pile() {
        return new Pile(new Landscape(game.board(), context.levelItems()), game);
    }
}
