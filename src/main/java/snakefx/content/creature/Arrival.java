package snakefx.content.creature;

import java.util.List;

/** The poses of a creature that comes onto the board. It marks its cell first, and waits until that is clear. */
final class Arrival {
    private static final int STEPS = 5;

    private Arrival() {}

    /** Returns a pose in which a creature is away, and after which it arrives on its cell in another. */
    static Pose away(Pose arrived) {
        Pose coming = Pose.hidden()
                .threatening()
                .then((creature, habitat) ->
                        habitat.terrain.isPassable(creature.cell()) ? creature.become(arrived, STEPS) : creature);
        return Pose.hidden().then((creature, habitat) -> creature.announce(coming, List.of(creature.cell()), STEPS));
    }
}
