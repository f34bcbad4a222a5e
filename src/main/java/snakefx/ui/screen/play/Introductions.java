package snakefx.ui.screen.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import snakefx.engine.twist.TwistType;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.MotionStyle;
import snakefx.ui.screen.DemonstrationLoop;

/** The cards that introduce the twists which the player has not met, one after another, before a game starts. */
final class Introductions {
    private final Deque<TwistNote> waiting;
    private final Consumer<TwistType> onMet;
    private final ObjectProperty<@Nullable TwistNote> card = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private Optional<DemonstrationLoop> loop = Optional.empty();

    Introductions(List<TwistNote> unmet, Consumer<TwistType> onMet) {
        waiting = new ArrayDeque<>(unmet);
        this.onMet = onMet;
        card.set(waiting.peek());
    }

    /** Returns the card in view, which is null once there is none. */
    ObservableValue<@Nullable TwistNote> card() {
        return card;
    }

    ObservableValue<BoardFrame> frame() {
        return frame;
    }

    boolean isShowing() {
        return !waiting.isEmpty();
    }

    void dismiss() {
        onMet.accept(waiting.remove().twist());
        loop = Optional.empty();
        card.set(waiting.peek());
    }

    void advance(MotionStyle motion, long now) {
        if (isShowing()) {
            loop = loop.or(
                    () -> Optional.of(new DemonstrationLoop(waiting.element().twist(), now)));
            frame.set(loop.orElseThrow().advance(motion, now));
        }
    }
}
