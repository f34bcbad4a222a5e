package snakefx.content.creature;

import java.util.List;
import snakefx.content.twist.Coil;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;

/**
 * Stands still, and rolls snowballs along marked lines. A body stops a snowball, and only a coil catches the snowman.
 */
final class Snowman {
    private static final ItemType BODY =
            Species.body("snowman", 'n', Colour.CYAN).withAdvice(Advice.ENCIRCLE);
    private static final ItemType BALL = ItemType.pickup("snowball")
            .withMark('O')
            .withGlyph(Glyph.bold("(:", Colour.CYAN))
            .withAdvice(Advice.AVOID);
    private static final EventType BURST = new EventType("snowball-burst");
    private static final Pose STANDING = Pose.of(BODY).coilable().showing(Signs::ring);
    private static final Pose LOOKING = STANDING.then(Snowman::aim);
    private static final Pose THROWING = STANDING.threatening().then(Snowman::release);
    private static final Pose RELEASED = Pose.hidden().threatening().then(Snowman::roll);
    private static final Pose ROLLING = Pose.of(BALL).threatening().then(Snowman::roll);
    static final Species SPECIES = new Species(
            207, BODY, LOOKING, twist -> twist.withItems(BALL).withEvents(BURST).needing(Coil.TYPE));

    private static final int LONGEST_ROLL = 14;
    private static final int WARNING_STEPS = 5;
    private static final int RESTING_STEPS = 13;

    private Snowman() {}

    private static Creature aim(Creature snowman, Habitat habitat) {
        return habitat.prey(snowman)
                .map(prey -> Terrain.towards(snowman.cell(), prey.head()))
                .map(way -> snowman.turned(way)
                        .announce(THROWING, habitat.terrain.line(snowman.cell(), way, LONGEST_ROLL), WARNING_STEPS))
                .orElse(snowman);
    }

    private static Creature release(Creature snowman, Habitat habitat) {
        habitat.add(snowman.announce(RELEASED, snowman.marked(), 0));
        return snowman.become(LOOKING, RESTING_STEPS);
    }

    private static Creature roll(Creature ball, Habitat habitat) {
        List<Cell> next = ball.marked().stream().limit(1).toList();
        if (habitat.strike(next) || next.isEmpty() || !habitat.terrain.isPassable(next.get(0))) {
            habitat.emit(BURST, ball.cell());
            return ball.gone();
        }
        return ball.announce(ROLLING, ball.marked(), 0).advanced(1);
    }
}
