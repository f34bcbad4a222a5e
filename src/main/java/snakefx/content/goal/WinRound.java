package snakefx.content.goal;

import java.util.OptionalInt;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Goal;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Verdict;

/**
 * The goal of a round in a match. The last snake alive wins. At a limit of points or steps, the living snake with the
 * most points does.
 */
public record WinRound() implements Goal {
    private static final int POINTS = 20;
    private static final int STEPS = 2000;

    @Override
    public Verdict judge(GameView game) {
        int best = game.living().mapToInt(SnakeView::score).max().orElse(0);
        return game.living().count() > 1 && best < POINTS && game.steps() < STEPS
                ? Verdict.PLAYING
                : whenTimeIsUp(game);
    }

    @Override
    public Verdict whenTimeIsUp(GameView game) {
        return Verdict.forMostPoints(game.living().toList());
    }

    @Override
    public OptionalInt pointsToWin() {
        return OptionalInt.of(POINTS);
    }
}
