package snakefx.bot.arena;

import java.util.List;
import java.util.Optional;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * A bot of the arena. It weighs each move that it could make: for the food and the room beyond it, for the heads near
 * it, and for what its {@link Temper} is after. It expects the others to go straight on, so a sudden turn across its
 * way catches it, as it would a person.
 */
public final class ArenaBot implements TurnSource {
    private static final double FOR_GOING_STRAIGHT = 0.12;

    private static final double AGAINST_A_TRAP = 150;
    private static final double AGAINST_A_CRASH = 100;
    private static final double FOR_FOOD = 3.5;
    private static final double AGAINST_A_BODY = 0.5;
    private static final double WHIM = 0.05;

    /** A bot likes to keep this many cells farther from a head than that can have come. */
    private static final int BERTH = 2;

    /** Below this length a bot does not dash, because the arena would not let it for long. */
    private static final int LEAST_TO_DASH = 8;

    /** A snake of this length has so much to lose that its caution is doubled. */
    private static final double TWICE_AS_CAUTIOUS_AT = 30;

    /** A place is a trap unless it has room for twice the snake, and so many cells more. */
    private static final int SPARE_ROOM = 20;

    private record Move(Direction way, boolean dashes, double worth) {}

    private final Crowd crowd;
    private final int index;
    private final Skill skill;
    private final Temper temper;
    private final Rng rng;

    public ArenaBot(Crowd crowd, int index, Skill skill, Rng rng) {
        this(crowd, index, skill, Temper.of(index, skill), rng);
    }

    ArenaBot(Crowd crowd, int index, Skill skill, Temper temper, Rng rng) {
        this.crowd = crowd;
        this.index = index;
        this.skill = skill;
        this.temper = temper;
        this.rng = rng;
    }

    @Override
    public List<Input> inputs(GameView game) {
        crowd.follow(game);
        SnakeView self = game.snakes().get(index);
        Surroundings around = Surroundings.of(game, self, skill.delay(), crowd);
        Optional<Temper.Aim> aim = temper.aim(around);
        boolean mayDash = aim.filter(Temper.Aim::dashes).isPresent() && self.length() >= LEAST_TO_DASH;
        var best = new Move(self.heading(), false, Double.NEGATIVE_INFINITY);
        for (Direction way : List.of(
                self.heading(), self.heading().clockwise(), self.heading().counterclockwise())) {
            for (int cells = 1; cells <= (mayDash ? 2 : 1); cells++) {
                double worth = worth(around, aim, way, cells);
                best = worth > best.worth ? new Move(way, cells > 1, worth) : best;
            }
        }
        // A turn that waits in the queue, as on ice, must not be followed by another.
        return self.nextHeading() == self.heading() ? List.of(DashKey.of(best.dashes), best.way) : List.of();
    }

    private double worth(Surroundings around, Optional<Temper.Aim> aim, Direction way, int cells) {
        Board board = around.game().board();
        Cell cell = around.self().head();
        double worth = (way == around.self().heading() ? FOR_GOING_STRAIGHT : 0) + WHIM * rng.nextInt(100) / 100;
        int toAim = Integer.MAX_VALUE;
        for (int i = 0; i < cells; i++) {
            cell = board.beyond(cell, way);
            if (!board.size().contains(cell)
                    || board.walls().contains(cell)
                    || !crowd.seemsFree(board.size().indexOf(cell), 1, index, skill.delay())) {
                return Double.NEGATIVE_INFINITY;
            }
            worth += crowd.food(board.size().indexOf(cell)) - danger(around, cell);
            toAim = aim.isPresent() ? Math.min(toAim, cell.distanceTo(aim.get().cell())) : 0;
        }
        return worth - aim.map(Temper.Aim::urge).orElse(0.0) * toAim + prospects(around, cell, way);
    }

    /**
     * Returns how bad it is to enter a cell, for the heads that are taken to be near it or that may have turned to it.
     */
    private double danger(Surroundings around, Cell cell) {
        double caution = skill.caution() * temper.caution() * (1 + around.self().length() / TWICE_AS_CAUTIOUS_AT);
        int berth = BERTH * temper.caution();
        double danger = 0;
        for (Glimpse rival : around.rivals()) {
            Cell next = rival.after(around.delay() + 1);
            int reach = rival.head().distanceTo(next);
            int beyondReach = cell.distanceTo(rival.head()) - reach;
            if (beyondReach <= 0 && beyondReach + cell.distanceTo(next) == 0) {
                danger += AGAINST_A_CRASH;
            } else if (beyondReach <= berth && cell.distanceTo(next) <= reach + berth) {
                danger += caution / Math.max(1, 1 + 2 * beyondReach);
            }
        }
        return danger;
    }

    /**
     * Searches on from a cell. Food counts for it and bodies against it, the nearest most, and so does too little room.
     */
    private double prospects(Surroundings around, Cell from, Direction way) {
        Board board = around.game().board();
        int behind = board.size().indexOf(board.beyond(from, way.opposite()));
        double[] appeal = {0};
        var search = new GridSearch(board, (cell, to, direction, steps) -> {
            boolean isOpen =
                    to != behind && !around.expected().get(to) && crowd.seemsFree(to, steps + 1, index, skill.delay());
            appeal[0] += (isOpen ? FOR_FOOD * crowd.food(to) : -AGAINST_A_BODY * skill.caution())
                    / ((1.0 + steps) * (1.0 + steps));
            return isOpen;
        });
        search.from(board.size().indexOf(from), 0).until(next -> search.size() >= skill.searchLimit());
        int needed =
                Math.min(skill.searchLimit(), SPARE_ROOM + 2 * around.self().length());
        return appeal[0] - AGAINST_A_TRAP * Math.max(0, 1 - (double) search.size() / needed);
    }
}
