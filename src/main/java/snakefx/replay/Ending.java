package snakefx.replay;

import java.util.List;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.content.twist.Twists;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;

/** The way in which a run ended: by a hazard, whose id the ending shares, by a win, or because the player left. */
public record Ending(String id) implements Identified {
    public static final Ending EDGE = of(Hazard.EDGE);
    public static final Ending WALL = of(Hazard.WALL);
    public static final Ending OWN_BODY = of(Hazard.OWN_BODY);
    public static final Ending OTHER_SNAKE = of(Hazard.OTHER_SNAKE);
    public static final Ending WON = new Ending("won");

    /** The player restarted, went to the menu or quit. */
    public static final Ending LEFT = new Ending("left");

    public static final List<Ending> ALL = Stream.concat(
                    Stream.of(EDGE, WALL, OWN_BODY, OTHER_SNAKE, WON, LEFT),
                    Twists.ALL.stream()
                            .flatMap(twist -> twist.hazards().stream())
                            .map(Ending::of))
            .toList();

    public static Ending of(GameView game) {
        return game.player().killedBy().map(Ending::of).orElse(game.status() == Status.WON ? WON : LEFT);
    }

    private static Ending of(Hazard hazard) {
        return new Ending(hazard.id());
    }
}
