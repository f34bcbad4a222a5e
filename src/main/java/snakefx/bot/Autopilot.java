package snakefx.bot;

import java.util.List;
import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;

/**
 * Plays a game for one snake. On an open board with no twists it keeps to the {@link Streets}, and cannot lose. Among
 * creatures and gates it plays as a {@link Hunter}, and elsewhere as a {@link SafePathBot} or a {@link LookaheadBot}.
 */
public final class Autopilot implements Steering {
    private final Planner planner;
    private List<Cell> plan = List.of();
    private int taken;
    private long plannedAt;

    /** Creates an autopilot for this one game, from the position that it is in. */
    public Autopilot(GameView game) {
        Optional<Streets> streets = !game.hasTwists() && game.board().walls().isEmpty()
                ? Streets.forSnake(game.board().size(), game.player())
                : Optional.empty();
        // The autopilot may take its time, so it searches the whole of a maze. On open floor the direction is enough.
        int searchLimit = game.board().walls().isEmpty()
                ? SafePathBot.SEARCH_LIMIT
                : game.board().size().area();
        planner = streets.<Planner>map(it -> new StreetSearch(it)::plan)
                .or(() -> Optional.of(new Hunter(0, Rng.stream(0, "hunter", 0), Hunter.Wishes.NONE))
                        .filter(any -> Hunter.suits(game))
                        .map(hunter -> now -> hunter.plan(now).stream().limit(1).toList()))
                .orElseGet(() ->
                        Planner.general(game, 0, Rng.stream(0, "autopilot", 0), new Survey(game.board(), searchLimit)));
    }

    @Override
    public Optional<Direction> turn(GameView game) {
        if (taken == plan.size()
                || game.itemChanges() != plannedAt
                || game.snakes().size() > 1) {
            plan = planner.plan(game);
            plannedAt = game.itemChanges();
            taken = 0;
        }
        return plan.isEmpty()
                ? Optional.empty()
                : game.board().directionTo(game.player().head(), plan.get(taken++));
    }

    /** Returns the cells that the autopilot means to enter after the step of its last turn. */
    public List<Cell> ahead() {
        return plan.subList(taken, plan.size());
    }
}
