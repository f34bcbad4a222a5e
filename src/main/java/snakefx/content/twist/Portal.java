package snakefx.content.twist;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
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
import snakefx.engine.twist.LevelMark;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/** Apples come in numbered pairs. A head that enters one apple of a pair comes out on the other. */
final class Portal implements Twist {
    /** The frames differ in shape as well as colour. Pairs after the fifth use them again, and show their number. */
    static final List<OverlayType> FRAMES = List.of(
            frame("portal-ring", Colour.CYAN),
            frame("portal-diamond", Colour.YELLOW),
            frame("portal-square", Colour.MAGENTA),
            frame("portal-triangle", Colour.BLUE),
            frame("portal-hexagon", Colour.RED));

    static final OverlayType NUMBER = OverlayType.on(Anchor.ITEM, "portal-number");
    static final String PAIR = "pair";
    static final TwistType TYPE = new TwistType("portal", 2, Portal::new)
            .withOverlays(Stream.concat(FRAMES.stream(), Stream.of(NUMBER)).toList())
            .withPairMarks(IntStream.rangeClosed(1, 9)
                    .mapToObj(pair -> new LevelMark((char) ('0' + pair), ItemType.APPLE, Map.of(PAIR, pair), true))
                    .toList())
            .withTraits(TwistType.Trait.SUITS_PUZZLES_BY_MARKS);

    /** Gives the player time to find the head again. */
    private static final int SLOWDOWN = 2;

    private static final int LETTERS = 26;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final boolean isMarked;

    /** A marked pair may be the only way between two parts of a level. */
    private final OpenFloor open;

    private Portal(TwistContext context) {
        this.context = context;
        game = context.game();
        rng = context.random("portal");
        isMarked = context.levelItems().stream().anyMatch(Portal::isPaired);
        open = new OpenFloor(context);
    }

    static boolean isPaired(Item item) {
        return item.tag(PAIR) > 0;
    }

    @Override
    public void setUp() {
        afterStep();
    }

    @Override
    public void afterStep() {
        if (isMarked) {
            open.update(List::of);
        }
    }

    @Override
    public boolean reserves(Cell cell) {
        return open.isShutOff(cell);
    }

    @Override
    public boolean isUnwinnable() {
        return isMarked && !open.has(Portal::isPaired) && open.lacksTheGoal();
    }

    @Override
    public void onAppleLaid(Item apple) {
        if (isMarked) {
            return;
        }
        context.drawFree(rng, cell -> true).ifPresent(cell -> {
            List<Integer> taken = pairedApples().map(other -> other.tag(PAIR)).toList();
            int pair = 1;
            while (taken.contains(pair)) {
                pair++;
            }
            context.put(apple.withTag(PAIR, pair));
            context.put(new Item(ItemType.APPLE, cell).withTag(PAIR, pair));
        });
    }

    /** A pair counts as one apple, and an apple that has been left behind in a part that is shut off as none. */
    @Override
    public int appleCount(int count) {
        long leftBehind = game.apples().stream()
                .filter(open::isShutOff)
                .filter(cell -> game.itemAt(cell).filter(Portal::isPaired).isEmpty())
                .count();
        return count + (int) (pairedApples().count() / 2 + leftBehind);
    }

    @Override
    public Cell exit(Cell entered) {
        return game.itemAt(entered).flatMap(this::partner).orElse(entered);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (isPaired(item)) {
            partner(item).ifPresent(context::discard);
            context.slowNextStep(SLOWDOWN);
            // The next apple falls before the step ends, and must fall where the head now is.
            afterStep();
        }
    }

    @Override
    public Stream<Overlay> overlays() {
        return pairedApples().flatMap(apple -> {
            int pair = apple.tag(PAIR);
            var frame = new Overlay(FRAMES.get((pair - 1) % FRAMES.size()), apple.cell(), pair);
            return pair <= FRAMES.size() ? Stream.of(frame) : Stream.of(frame, new Overlay(NUMBER, apple.cell(), pair));
        });
    }

    private Optional<Cell> partner(Item item) {
        return pairedApples()
                .filter(other -> other.tag(PAIR) == item.tag(PAIR) && !other.equals(item))
                .map(Item::cell)
                .findFirst();
    }

    private Stream<Item> pairedApples() {
        return game.apples().stream()
                .flatMap(cell -> game.itemAt(cell).stream())
                .filter(Portal::isPaired);
    }

    /** In a terminal a pair is a letter: 26 capitals, then 26 small letters, and then both again with a prime. */
    private static OverlayType frame(String id, Colour colour) {
        return OverlayType.on(Anchor.ITEM, id).withGlyph(pair -> {
            int round = (pair - 1) / LETTERS;
            char letter = (char) ((round % 2 == 0 ? 'A' : 'a') + (pair - 1) % LETTERS);
            return Glyph.bold(letter + (round < 2 ? " " : "'"), colour);
        });
    }
}
