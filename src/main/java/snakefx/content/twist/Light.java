package snakefx.content.twist;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Status;

/** Only a circle round each head and a glow round each apple can be seen. Radii are in hundredths of a cell. */
final class Light implements Twist {
    private static final int AT_FIRST = 450;
    private static final int WIDEST = 550;
    private static final int NARROWEST = 250;
    private static final int GAIN = 150;
    private static final int LOSS_A_STEP = 10;
    private static final int GLOW = 150;

    private final GameView game;
    private final Map<Integer, Integer> radii = new TreeMap<>();

    Light(TwistContext context) {
        this.game = context.game();
    }

    @Override
    public void onItemTaken(int snake, Item thing) {
        if (thing.kind() == Item.Kind.APPLE) {
            radii.computeIfPresent(snake, (key, radius) -> Math.min(WIDEST, radius + GAIN));
        }
    }

    @Override
    public void afterStep() {
        radii.replaceAll((snake, radius) -> Math.max(NARROWEST, radius - LOSS_A_STEP));
        IntStream.range(0, game.snakes().size()).forEach(snake -> radii.putIfAbsent(snake, AT_FIRST));
    }

    /** The dark lifts at the end, to show how that came about. */
    @Override
    public Stream<Overlay> overlays() {
        Stream<Overlay> heads = radii.entrySet().stream()
                .filter(lamp -> game.snakes().get(lamp.getKey()).alive())
                .map(lamp -> new Overlay(
                        Overlay.Kind.LAMP, game.snakes().get(lamp.getKey()).head(), lamp.getValue()));
        Stream<Overlay> apples = game.apples().stream().map(cell -> new Overlay(Overlay.Kind.LAMP, cell, GLOW));
        return game.status() == Status.PLAYING ? Stream.concat(heads, apples) : Stream.empty();
    }
}
