package snakefx.content.twist;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/**
 * A death costs a snake part of its length instead. Some of that scatters as scales, and for a moment nothing hurts it.
 */
public final class Shed implements Twist {
    /** A snake loses one cell in this many. */
    public static final TwistNumber SHARE = new TwistNumber("share", 3);

    public static final TwistNumber SCALE_STEPS = new TwistNumber("scale steps", 30);

    static final ItemType SCALE = scale("shed-scale");
    static final ItemType FADING_SCALE = scale("fading-scale");
    static final OverlayType SHIELD =
            OverlayType.on(Anchor.HEAD, "shed-shield").withGlyph(Glyph.bold("( ", Colour.CYAN));
    static final OverlayType BLINK = OverlayType.on(Anchor.BODY, "shed-blink").withGlyph(Glyph.bold("{}", Colour.CYAN));
    public static final EventType SHED = new EventType("shed-skin");
    public static final EventType REGAINED = new EventType("scale-taken");
    public static final TwistType TYPE = new TwistType("shed", 26, Shed::new)
            .withItems(SCALE, FADING_SCALE)
            .withOverlays(List.of(SHIELD, BLINK))
            .withEvents(SHED, REGAINED)
            .conflictingWith(Peaceful.TYPE, "no-crash")
            .conflictingWith(Mirror.TYPE, "out-of-step");

    private static final String GONE_AT = "gone at";
    private static final int LEAST_LOST = 4;
    private static final int LEAST_LEFT = 3;
    private static final int SAFE_STEPS = 12;

    private static final int FADING_STEPS = 8;
    private static final int SCATTER = 2;

    /** A snake is bright or plain for at least this long, so that it blinks under three times a second. */
    private static final int BLINK_MILLIS = 170;

    private final TwistContext context;
    private final GameView game;
    private final int share;
    private final int scaleSteps;
    private final Rng rng;
    private final SnakeCounters safeSteps;

    /** The cells that each snake has lost in this step. */
    private final Variable<List<List<Cell>>> lost;

    private Shed(TwistContext context, TwistSpec spec) {
        this.context = context;
        game = context.game();
        share = spec.get(SHARE);
        scaleSteps = spec.get(SCALE_STEPS);
        rng = context.random("shed");
        safeSteps = new SnakeCounters(context);
        lost = context.variable(List.of());
    }

    @Override
    public int startLength(int length) {
        return Math.max(length, Coil.START_LENGTH);
    }

    @Override
    public boolean shields(SnakeView snake) {
        return safeSteps.get(snake) > 0;
    }

    @Override
    public boolean preventsDeath(SnakeView snake) {
        return lengthLeft(snake) >= LEAST_LEFT;
    }

    @Override
    public void onRescued(SnakeView snake) {

        context.cut(snake, lengthLeft(snake));
        // The end of this same step takes one off.
        safeSteps.set(snake, SAFE_STEPS + 1);
        context.emit(SHED, snake.head());
    }

    @Override
    public void onCut(SnakeView snake, List<Cell> cells) {
        lost.update(all -> Stream.concat(all.stream(), Stream.of(cells)).toList());
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (isScale(item)) {
            context.emit(REGAINED, item.cell());
        }
    }

    @Override
    public void afterStep() {
        game.items().stream().filter(Shed::isScale).forEach(this::age);
        // The order of the cells, unlike that of the snakes, favours no seat.
        lost.get().stream()
                .sorted(Comparator.comparingInt(cells -> game.board().size().indexOf(cells.get(0))))
                .forEach(this::scatter);
        lost.set(List.of());
        game.living().filter(this::shields).forEach(snake -> {
            if (snake.motion() == SnakeView.Motion.NONE && isInADeadEnd(snake)) {
                context.reverse(snake);
            }
            safeSteps.set(snake, safeSteps.get(snake) - 1);
        });
    }

    @Override
    public Stream<Overlay> overlays() {
        int stepsEach = 1 + (BLINK_MILLIS - 1) / game.stepMillis();
        return game.living()
                .filter(this::shields)
                .flatMap(snake -> Stream.concat(
                        Stream.of(new Overlay(SHIELD, snake.head())),
                        snake.segments().stream()
                                .skip(1)
                                .filter(any -> (SAFE_STEPS - safeSteps.get(snake)) / stepsEach % 2 == 0)
                                .map(segment -> new Overlay(BLINK, segment.cell()))));
    }

    private int lengthLeft(SnakeView snake) {
        return snake.length() - Math.max(LEAST_LOST, (snake.length() + share - 1) / share);
    }

    private void scatter(List<Cell> cells) {
        CellSet near = game.board().within(SCATTER, cells);
        for (int i = 0; i < cells.size() / 2; i++) {
            context.drawFreeAmong(rng, near, cell -> true)
                    .or(() -> context.drawFree(rng, cell -> true))
                    .ifPresent(cell -> context.put(new Item(SCALE, cell).withTag(GONE_AT, game.steps() + scaleSteps)));
        }
    }

    private void age(Item scale) {
        int left = scale.tag(GONE_AT) - game.steps();
        if (left == 0) {
            context.remove(scale.cell());
        } else if (left == FADING_STEPS) {
            context.put(new Item(FADING_SCALE, scale.cell(), scale.tags()));
        }
    }

    private boolean isInADeadEnd(SnakeView snake) {
        Direction ahead = snake.heading();
        return Stream.of(ahead, ahead.clockwise(), ahead.counterclockwise())
                .filter(way -> way == ahead || !game.isHeadingForced(snake))
                .noneMatch(way -> canGo(snake, way));
    }

    private boolean canGo(SnakeView snake, Direction way) {
        Cell cell = game.board().beyond(snake.head(), way);
        return game.obstacleAt(snake, cell, way).isEmpty()
                && (!game.hasBody(cell) || game.isCrossable(cell) || cell.equals(snake.tail()));
    }

    public static boolean isScale(Item item) {
        return item.is(SCALE) || item.is(FADING_SCALE);
    }

    private static ItemType scale(String id) {
        return ItemType.pickup(id)
                .worth(0, 1)
                .withMark(',')
                .listedAs("scale")
                .withGlyph(Glyph.bold("<)", Colour.GREEN))
                .withAdvice(ItemType.Advice.SEEK);
    }
}
