package snakefx.engine.state;

/** Decides after each step whether a game is over, and who has won it. */
public interface Goal {
    Verdict judge(GameView game);
}
