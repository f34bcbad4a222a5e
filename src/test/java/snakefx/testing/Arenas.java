package snakefx.testing;

import java.util.List;
import snakefx.bot.Bots;
import snakefx.content.Arena;
import snakefx.content.arena.ArenaRules;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;
import snakefx.engine.state.Verdict;
import snakefx.replay.Recording;
import snakefx.session.Seats;

/** Small arenas with snakes on chosen places, in which nobody comes back and the game never ends. */
public final class Arenas {
    private Arenas() {}

    public static Start snake(int x, int y, Direction heading, int length) {
        return Start.straight(new Cell(x, y), heading, length);
    }

    /** Returns an arena in which every snake is a player, and so has no head start. */
    public static Game of(Size size, long seed, Start... snakes) {
        return new Game(
                new Rules(
                        Board.open(size, Edges.SOLID),
                        List.of(snakes),
                        List.of(),
                        135,
                        new Rules.Apples(0, List.of(), 1, Rules.Refill.AT_ONCE),
                        game -> Verdict.PLAYING,
                        ArenaRules.forPlayers(snakes.length).toList()),
                seed);
    }

    /** Returns a run in which a bot steers for the player, until it dies or has taken some steps. */
    public static Recording played(Arena arena, long seed, int steps) {
        var run = new Recording(arena.setup(), seed);
        List<TurnSource> seats =
                Seats.of(Seats.bot(Rival.HARD, 0, new Bots(run.game(), seed)), run.setup(), run.game(), seed);
        while (run.game().status() == Status.PLAYING && run.game().steps() < steps) {
            run.record(run.game().step(seats));
        }
        return run;
    }
}
