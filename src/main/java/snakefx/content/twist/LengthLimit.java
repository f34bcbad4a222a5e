package snakefx.content.twist;

import java.util.List;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistType;

/** Each cell by which a snake would grow beyond a limit gives a point instead. */
public record LengthLimit(TwistContext context, int most) implements Twist {
    public static final TwistNumber MOST = new TwistNumber("most length", 60);
    public static final TwistType TYPE = new TwistType(
                    "length-limit", 120, (context, spec) -> new LengthLimit(context, spec.get(MOST)))
            .withTraits(TwistType.Trait.UNNAMED);

    @Override
    public void settle(List<SnakeView> moved) {
        moved.forEach(this::limit);
    }

    @Override
    public void setUp() {
        context.game().snakes().forEach(this::limit);
    }

    private void limit(SnakeView snake) {
        if (snake.length() > most) {
            context.addPoints(snake, snake.length() - most);
            context.shorten(snake, most);
        }
    }
}
