package snakefx.ui.screen.expedition;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.engine.twist.TwistType;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.board.DemonstrationLoop;

/** The demonstrations that run side by side on a screen. */
final class Demonstrations {
    private record Loop(DemonstrationLoop loop, ObjectProperty<BoardFrame> frame) {}

    private final ObservableValue<BoardLook> look;
    private final Map<TwistType, Loop> loops = new HashMap<>();

    Demonstrations(ObservableValue<BoardLook> look) {
        this.look = look;
    }

    /** Runs those of some twists from now on. One that runs already goes on. */
    void show(List<TwistType> twists, long now) {
        loops.keySet().retainAll(twists);
        twists.forEach(twist -> loops.computeIfAbsent(
                twist, it -> new Loop(new DemonstrationLoop(it, look, now), new SimpleObjectProperty<>())));
    }

    ObservableValue<BoardFrame> frameOf(TwistType twist) {
        return Objects.requireNonNull(loops.get(twist)).frame;
    }

    /** Lets time pass, and returns whether the pictures move. */
    boolean advance(long now) {
        loops.values().forEach(it -> it.frame.set(it.loop.advance(now)));
        return !loops.isEmpty() && look.getValue().hasEffects();
    }
}
