package snakefx.content.twist;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/** A snake whose head is on ice takes no turn. */
public final class Ice implements Twist {
    static final ItemType ICE =
            ItemType.ground("ice").slippery().withLevelMark('~').withGlyph(new Glyph("--", Colour.CYAN, false));
    static final EventType SLIDE = new EventType("ice-slide");
    public static final TwistType TYPE = new TwistType("ice", 20, Ice::new)
            .withItems(ICE)
            .withEvents(SLIDE)
            .withTraits(TwistType.Trait.NEEDS_LOOKAHEAD, TwistType.Trait.SUITS_PUZZLES_BY_MARKS)
            .conflictingWith(Peaceful.TYPE, "stuck-on-ice")
            .conflictingWith(Mirror.TYPE, "one-slides");

    private static final int FLOOR_PER_ICE = 8;

    /** Bounds what each frame and each copy of the game has to go through on a large board. */
    private static final int MOST_RANDOM_ICE = 4000;

    private static final List<Size> PATCHES =
            List.of(new Size(2, 2), new Size(3, 2), new Size(2, 3), new Size(3, 3), new Size(4, 2), new Size(2, 4));
    private static final int TRIES_PER_CELL = 8;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final boolean isMarked;

    /** The value of {@link GameView#itemChanges} when the random ice was last checked for walls beside it. */
    private final Variable<Long> checkedAt;

    private Ice(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("ice");
        isMarked = context.isPlacedByLevel(ICE);
        checkedAt = context.variable(0L);
    }

    @Override
    public void afterStep() {
        if (!isMarked && game.steps() == 0) {
            freeze();
        } else if (!isMarked && checkedAt.get() != game.itemChanges()) {
            meltBesideWalls();
        }
        game.living()
                .filter(snake -> snake.motion() != SnakeView.Motion.NONE && hasIce(snake.head()))
                .filter(snake -> !hasIce(
                        game.board().beyond(snake.head(), snake.heading().opposite())))
                .forEach(snake -> context.emit(SLIDE, snake.head()));
    }

    private void freeze() {
        int wanted = Math.min(MOST_RANDOM_ICE, game.room() / FLOOR_PER_ICE);
        int frozen = 0;
        for (int tries = 0; tries < TRIES_PER_CELL * wanted && frozen < wanted; tries++) {
            Size size = rng.pick(PATCHES);
            List<Cell> patch = context.drawFree(rng, cell -> true).stream()
                    .flatMap(corner -> size.cells().map(cell -> new Cell(corner.x() + cell.x(), corner.y() + cell.y())))
                    .toList();
            if (patch.stream().allMatch(cell -> context.isFree(cell) && liesInTheOpen(cell))) {
                patch.forEach(cell -> context.put(new Item(ICE, cell)));
                frozen += patch.size();
            }
        }
    }

    /** Plain floor all round a patch lets every slide end, with a way to turn. */
    private boolean liesInTheOpen(Cell cell) {
        return !isBesideAWall(cell)
                && game.board().squareRound(cell).stream()
                        .noneMatch(it -> hasIce(it)
                                || game.hasWall(it)
                                || context.isReserved(it)
                                || game.itemAt(it)
                                        .filter(item ->
                                                item.type().destination().isPresent())
                                        .isPresent());
    }

    /** A block or water that comes beside random ice would otherwise end a slide. */
    private void meltBesideWalls() {
        game.cellsOf(ICE).stream().filter(this::isBesideAWall).forEach(context::removeGround);
        checkedAt.set(game.itemChanges());
    }

    private boolean isBesideAWall(Cell cell) {
        return Direction.ALL.stream()
                .anyMatch(way ->
                        ObstaclePlacement.isLastingWall(game, game.board().beyond(cell, way)));
    }

    private boolean hasIce(Cell cell) {
        return game.hasGround(ICE, cell);
    }
}
