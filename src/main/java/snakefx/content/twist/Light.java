package snakefx.content.twist;

import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistType;

/**
 * Only a circle round each head and a glow round all that is worth seeking can be seen. Radii are in hundredths of a
 * cell.
 */
public final class Light implements Twist {
    static final OverlayType LAMP = OverlayType.lightOn(Anchor.HEAD, "lamp");
    static final OverlayType GLOW = OverlayType.lightOn(Anchor.ITEM, "glow");
    static final OverlayType FLOOR_GLOW = OverlayType.lightOn(Anchor.FLOOR, "floor-glow");

    public static final TwistType TYPE =
            new TwistType("light", 8, Light::new).withOverlays(List.of(LAMP, GLOW, FLOOR_GLOW));

    private static final int FIRST_RADIUS = 450;
    private static final int WIDEST = 550;
    private static final int NARROWEST = 250;
    private static final int GAIN_PER_APPLE = 150;
    private static final int LOSS_PER_STEP = 10;
    private static final int GLOW_RADIUS = 150;

    private final GameView game;
    private final SnakeCounters radii;

    private Light(TwistContext context) {
        game = context.game();
        radii = new SnakeCounters(context);
    }

    @Override
    public void onItemTaken(SnakeView snake, Item item) {
        if (item.type().isFood()) {
            radii.set(snake, Math.min(WIDEST, radii.get(snake) + GAIN_PER_APPLE));
        }
    }

    @Override
    public void afterStep() {
        for (SnakeView snake : game.snakes()) {
            int radius = radii.get(snake);
            radii.set(snake, radius == 0 ? FIRST_RADIUS : Math.max(NARROWEST, radius - LOSS_PER_STEP));
        }
    }

    /** There are no lights once the game is over, so the player sees the whole board and how the game ended. */
    @Override
    public Stream<Overlay> overlays() {
        if (game.status() != Status.PLAYING) {
            return Stream.empty();
        }
        Stream<Overlay> lamps = game.living().map(snake -> new Overlay(LAMP, snake.head(), radii.get(snake)));
        return Stream.concat(lamps, Stream.concat(glows(game.items(), GLOW), glows(game.ground(), FLOOR_GLOW)));
    }

    private static Stream<Overlay> glows(List<Item> items, OverlayType glow) {
        return items.stream()
                .filter(item -> item.type().givesFood() || item.type().advice() == ItemType.Advice.SEEK)
                .map(item -> new Overlay(glow, item.cell(), GLOW_RADIUS));
    }
}
