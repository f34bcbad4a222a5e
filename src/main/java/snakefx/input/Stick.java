package snakefx.input;

import java.util.Comparator;
import java.util.Optional;
import snakefx.engine.grid.Direction;

/** Turns the positions of an analogue stick into the direction that it is held in. */
public final class Stick {
    /** The stick gives a direction from this tilt on, and keeps it until it falls below the next. */
    private static final double PRESSED = 0.5;

    private static final double RELEASED = 0.35;

    /** The other axis takes over only once it leads by this factor, so a stick near a diagonal does not flutter. */
    private static final double LEAD = 1.4;

    private Optional<GamepadButton> held = Optional.empty();

    /** Takes a position, with each axis from -1 to 1 and y pointing down, and returns the button that it holds. */
    public Optional<GamepadButton> move(double x, double y) {
        if (Math.hypot(x, y) < (held.isPresent() ? RELEASED : PRESSED)) {
            held = Optional.empty();
        } else {
            held = GamepadButton.PAD.stream()
                    .max(Comparator.comparingDouble(
                            button -> tilt(button, x, y) * (held.equals(Optional.of(button)) ? LEAD : 1)));
        }
        return held;
    }

    private static double tilt(GamepadButton button, double x, double y) {
        Direction way = ScreenCommand.ARROWS
                .get(GamepadButton.PAD.indexOf(button))
                .direction()
                .orElseThrow();
        return way.dx() * x + way.dy() * y;
    }
}
