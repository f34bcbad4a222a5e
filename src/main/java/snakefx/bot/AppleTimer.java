package snakefx.bot;

import snakefx.engine.state.GameView;

/** Counts the steps since a bot last saw that any snake had eaten an apple. */
final class AppleTimer {
    private int applesSeen;
    private int lastAppleStep;

    /** Looks at the game, and returns whether an apple has been eaten since the last look. */
    boolean update(GameView game) {
        boolean isEaten = game.applesEaten() != applesSeen;
        if (isEaten) {
            applesSeen = game.applesEaten();
            lastAppleStep = game.steps();
        }
        return isEaten;
    }

    int steps(GameView game) {
        return game.steps() - lastAppleStep;
    }
}
