package snakefx.replay;

import snakefx.common.IdentifiedEnum;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/** A point in a run at which its time is taken. */
public enum Split implements IdentifiedEnum {
    APPLES_10,
    APPLES_25,
    APPLES_50,
    APPLES_100,
    FULL_BOARD;

    boolean reached(GameView game) {
        int eaten = game.player().applesEaten();
        return switch (this) {
            case APPLES_10 -> eaten >= 10;
            case APPLES_25 -> eaten >= 25;
            case APPLES_50 -> eaten >= 50;
            case APPLES_100 -> eaten >= 100;
            case FULL_BOARD -> game.status() == Status.WON && game.player().length() >= game.room();
        };
    }
}
