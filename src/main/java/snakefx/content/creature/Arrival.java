package snakefx.content.creature;

import java.util.List;
import snakefx.engine.state.GameView;

/** The poses of a creature that comes onto the board. It marks its cell first, and waits until that is clear. */
final class Arrival {
    private static final int STEPS = 5;

    /** A creature that waits for its turn comes this much later than the one before it, or else with the next catch. */
    private static final int STEPS_PER_TURN = 8;

    private Arrival() {}

    /** Returns a pose in which a creature is away, and after which it arrives on its cell in another. */
    static Pose away(Pose arrived) {
        Pose coming = Pose.hidden()
                .threatening()
                .then((creature, habitat) ->
                        habitat.terrain.isPassable(creature.cell()) ? creature.become(arrived, STEPS) : creature);
        return Pose.hidden().then((creature, habitat) -> creature.announce(coming, List.of(creature.cell()), STEPS));
    }

    /** Returns a pose in which a creature waits for the turn that it counts, and then is away for a moment more. */
    static Pose waiting(Pose away) {
        return Pose.hidden().then((creature, habitat) -> {
            GameView game = habitat.terrain.game();
            return game.catchesInAll() + game.steps() / STEPS_PER_TURN >= creature.count()
                    ? creature.counting(0).become(away, 0)
                    : creature;
        });
    }
}
