package snakefx.replay;

import java.util.List;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.content.level.Catalogue;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;

/**
 * The way in which a run ended: by a hazard or with a status, whose id the ending shares, or because the player left.
 */
public record Ending(String id) implements Identified {
    public static final Ending EDGE = of(Hazard.EDGE);
    public static final Ending WALL = of(Hazard.WALL);
    public static final Ending OWN_BODY = of(Hazard.OWN_BODY);
    public static final Ending OTHER_SNAKE = of(Hazard.OTHER_SNAKE);
    public static final Ending WON = of(Status.WON);
    public static final Ending TIMED_OUT = of(Status.TIMED_OUT);
    public static final Ending LOST = of(Status.LOST);

    /** The player restarted, went to the menu or quit. */
    public static final Ending LEFT = new Ending("left");

    public static final List<Ending> ALL = Stream.concat(
                    Stream.of(EDGE, WALL, OWN_BODY, OTHER_SNAKE, WON, LEFT, TIMED_OUT, LOST),
                    Catalogue.TWISTS.stream()
                            .flatMap(twist -> twist.hazards().stream())
                            .distinct()
                            .map(Ending::of))
            .toList();

    public static Ending of(GameView game) {
        return switch (game.status()) {
            case PLAYING -> LEFT;
            case WON, TIMED_OUT, LOST ->
                game.player().killedBy().map(Ending::of).orElse(of(game.status()));
            // The player may have lost a follower.
            case DEAD, DRAWN ->
                game.snakes().stream()
                        .flatMap(snake -> snake.killedBy().stream())
                        .findFirst()
                        .map(Ending::of)
                        .orElse(LEFT);
        };
    }

    private static Ending of(Identified cause) {
        return new Ending(cause.id());
    }
}
