package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.RefusalException;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.AddedSnake;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** A second snake lies where the first would if the board were turned by 180 degrees, and goes the opposite way. */
public final class Mirror implements Twist {
    static final OverlayType SHINE =
            OverlayType.on(Anchor.HEAD, "mirror-shine").withGlyph(Glyph.bold("&&", Colour.CYAN));
    static final EventType ATE = new EventType("mirror-ate");
    private static final String OUT_OF_STEP = "out-of-step";
    public static final TwistType TYPE = new TwistType("mirror", 16, Mirror::new)
            .withOverlays(List.of(SHINE))
            .withEvents(ATE)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD, TwistType.Trait.ADDS_A_SNAKE)
            .forOnePlayer("two-snakes")
            .conflictingWith(Wall.TYPE, "hidden-block")
            .conflictingWith(Portal.TYPE, OUT_OF_STEP)
            .conflictingWith(Twin.TYPE, OUT_OF_STEP)
            .conflictingWith(Peaceful.TYPE, OUT_OF_STEP)
            .conflictingWith(Helmet.TYPE, OUT_OF_STEP)
            .conflictingWith(Crates.TYPE, "pushed-into")
            .conflictingWith(Keys.TYPE, "hidden-lock");

    private final TwistContext context;
    private final GameView game;

    /** The cells that one snake can be on while the other is on floor too. It is empty until the board is laid out. */
    private final Variable<Optional<FixedCells>> usable;

    private final Variable<Integer> startLength;

    private Mirror(TwistContext context) {
        this.context = context;
        game = context.game();
        usable = context.variable(Optional.empty());
        startLength = context.variable(0);
    }

    @Override
    public List<AddedSnake> addedSnakes(Board board, List<Start> seats) {
        List<Segment> first = ((Start.Fixed) seats.get(0)).body();
        List<Segment> second = first.stream()
                .map(segment -> new Segment(
                        board.size().halfTurned(segment.cell()),
                        segment.entered().opposite()))
                .toList();
        var taken = new CellSet(board.size(), board.walls());
        first.forEach(segment -> taken.add(segment.cell()));
        context.levelItems().forEach(item -> taken.add(item.cell()));
        if (second.stream().map(Segment::cell).anyMatch(taken::contains)) {
            throw new RefusalException("room.mirror");
        }
        return List.of(new AddedSnake(new Start.Fixed(second), 0));
    }

    @Override
    public void setUp() {
        startLength.set(game.player().length());
        Size size = game.board().size();
        var closed = new CellSet(
                size, game.board().walls().stream().map(size::halfTurned).toList());
        var centre = new Cell(size.width() / 2, size.height() / 2);
        if (size.halfTurned(centre).equals(centre)) {
            closed.add(centre);
        }
        usable.set(Optional.of(new FixedCells(game.reachableByHeads(closed))));
        game.items().stream().map(Item::cell).filter(this::reserves).forEach(context::discard);
    }

    @Override
    public boolean reserves(Cell cell) {
        return usable.get().filter(region -> !region.contains(cell)).isPresent();
    }

    @Override
    public int room(int room) {
        return usable.get().map(region -> region.cells().size()).orElse(room);
    }

    @Override
    public Verdict verdict(Verdict verdict) {
        return game.snakes().get(1).alive() ? verdict : Verdict.DEAD;
    }

    @Override
    public Optional<Direction> forcedHeading(SnakeView snake) {
        return snake.index() == 0
                ? Optional.empty()
                : Optional.of(game.player().nextHeading().opposite());
    }

    /** A snake grows in the step in which the other eats. If both eat at once, the second cell comes a step later. */
    @Override
    public boolean keepsTail(SnakeView snake) {
        Cell entered = game.board().beyond(game.player().head(), game.player().nextHeading());
        return snake.length() < startLength.get() + game.applesEaten()
                || game.has(
                        ItemType.APPLE, snake.index() == 0 ? game.board().size().halfTurned(entered) : entered);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.is(ItemType.APPLE) && !item.cell().equals(snake.head())) {
            context.emit(ATE, snake.head());
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.living().filter(snake -> snake.index() > 0).map(snake -> new Overlay(SHINE, snake.head()));
    }
}
