package snakefx.replay;

import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/** How a run stopped. */
public enum Ending {
    EDGE,
    WALL,
    OWN_BODY,
    OTHER_SNAKE,
    WON,
    /** The player restarted, went to the menu or quit. */
    LEFT;

    public static Ending of(GameView game) {
        return game.player()
                .killedBy()
                .map(hazard -> switch (hazard) {
                    case EDGE -> EDGE;
                    case WALL -> WALL;
                    case OWN_BODY -> OWN_BODY;
                    case OTHER_SNAKE -> OTHER_SNAKE;
                })
                .orElse(game.status() == Status.WON ? WON : LEFT);
    }
}
