package snakefx.content.twist;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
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

/** Each apple has thorns on two sides, and a head that enters it from there crashes. */
public final class Thorns implements Twist {
    /** The thorns on each side of an apple, in the order of {@link Direction#ALL}. Each lies on the cell it faces. */
    static final List<OverlayType> SIDES =
            List.of(side("right", "> "), side("down", "vv"), side("left", " <"), side("up", "^^"));

    static final EventType BROKE = new EventType("thorns-broke");
    static final Hazard PRICKED = new Hazard("thorns");
    private static final String WOULD_MOVE = "thorns-move";
    public static final TwistType TYPE = new TwistType("thorns", 17, Thorns::new)
            .withOverlays(SIDES)
            .withEvents(BROKE)
            .withHazards(PRICKED)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD)
            .conflictingWith(Portal.TYPE, "two-apples")
            .conflictingWith(Winged.TYPE, WOULD_MOVE);

    /** An apple's tag for its thorny sides, with one bit for each. */
    private static final String THORNY_SIDES = "thorny sides";

    /** An apple's tag for where it grew its thorns. It loses them if it is moved. */
    private static final String GREW_AT = "grew thorns at";

    private static final int CLEAR_OF_HEADS = 2;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;

    private Thorns(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("thorns");
    }

    @Override
    public Optional<Hazard> hazardAt(SnakeView snake, Cell cell, Direction heading) {
        return thornsAt(cell).contains(heading.opposite()) ? Optional.of(PRICKED) : Optional.empty();
    }

    @Override
    public boolean reserves(Cell cell) {
        return !thornsAt(cell).isEmpty();
    }

    @Override
    public void supplyApple(Runnable layApple) {
        var placement = new ObstaclePlacement(context);
        context.drawFree(rng, cell -> !choicesAt(cell).isEmpty() && placement.fits(cell))
                .ifPresentOrElse(context::layApple, layApple);
    }

    @Override
    public void onAppleLaid(Item apple) {
        List<List<Direction>> choices = choicesAt(apple.cell());
        if (!choices.isEmpty() && new ObstaclePlacement(context).makesNoDeadEnd(apple.cell())) {
            int sides = rng.pick(choices).stream().mapToInt(Thorns::bit).sum();
            context.put(apple.withTag(THORNY_SIDES, sides)
                    .withTag(GREW_AT, game.board().size().indexOf(apple.cell())));
        }
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (!thornsOf(item).isEmpty()) {
            context.emit(BROKE, item.cell());
        }
    }

    /** An apple sheds its thorns once something has closed all of its bare sides. */
    @Override
    public void afterStep() {
        for (Cell cell : game.apples()) {
            if (reserves(cell) && !hasOpenBareSide(cell, thornsAt(cell))) {
                context.put(new Item(ItemType.APPLE, cell));
            }
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return game.apples().stream()
                .flatMap(cell -> thornsAt(cell).stream()
                        .map(side -> new Overlay(SIDES.get(Direction.ALL.indexOf(side)), cell.towards(side, 1))));
    }

    /** Returns each pair of sides on which an apple on this cell may have its thorns. */
    private List<List<Direction>> choicesAt(Cell cell) {
        List<Direction> sides = Direction.ALL.stream()
                .filter(side ->
                        !ObstaclePlacement.isLastingWall(game, cell.towards(side, 1)) && !facesANearHead(cell, side))
                .toList();
        return IntStream.range(0, sides.size())
                .boxed()
                .flatMap(first -> sides.stream().skip(first + 1L).map(second -> List.of(sides.get(first), second)))
                .filter(pair -> hasOpenBareSide(cell, pair))
                .toList();
    }

    private boolean facesANearHead(Cell cell, Direction side) {
        return game.living().map(SnakeView::head).anyMatch(head -> {
            int distance = game.board().distance(cell, head);
            return distance <= CLEAR_OF_HEADS && game.board().distance(cell.towards(side, 1), head) < distance;
        });
    }

    private boolean hasOpenBareSide(Cell cell, List<Direction> thorny) {
        return Direction.ALL.stream()
                .filter(side -> !thorny.contains(side))
                .map(side -> game.board().beyond(cell, side))
                .anyMatch(beside -> !ObstaclePlacement.isLastingWall(game, beside) && !context.isReserved(beside));
    }

    private List<Direction> thornsAt(Cell cell) {
        return game.itemAt(cell).map(this::thornsOf).orElse(List.of());
    }

    private List<Direction> thornsOf(Item item) {
        return item.tag(GREW_AT) == game.board().size().indexOf(item.cell())
                ? Direction.ALL.stream()
                        .filter(side -> (item.tag(THORNY_SIDES) & bit(side)) != 0)
                        .toList()
                : List.of();
    }

    private static int bit(Direction side) {
        return 1 << Direction.ALL.indexOf(side);
    }

    private static OverlayType side(String name, String glyph) {
        return OverlayType.on(Anchor.FLOOR, "thorns-" + name)
                .withGlyph(Glyph.bold(glyph, Colour.RED))
                .listedAs("thorns");
    }
}
