package snakefx.replay;

import snakefx.common.Identified;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/** A point in a run at which its time is taken. */
public enum Split implements Identified {
    APPLES_10("apples-10"),
    APPLES_25("apples-25"),
    APPLES_50("apples-50"),
    APPLES_100("apples-100"),
    FULL_BOARD("full-board");

    private final String id;

    Split(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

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
