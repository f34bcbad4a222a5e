package snakefx.ui.screen.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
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

    /** Creates a card for each of some twists whose id is not in {@code met}. */
    Introductions(List<TwistNote> notes, Set<String> met, Consumer<TwistType> onMet) {
        waiting = new ArrayDeque<>(notes);
        waiting.removeIf(note -> met.contains(note.twist().id()));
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

    /** Lets each key that a player might try dismiss the card. None of them starts the game. */
    void addCommands(CommandTable table) {
        table.on(ScreenCommand.CONFIRM, this::dismiss).label("play.twist.seen");
        table.on(GameCommand.PAUSE, this::dismiss);
        Stream.of(GameCommand.FIRST_SET, GameCommand.SECOND_SET, ScreenCommand.SOLO_STEERING)
                .forEach(steering -> table.on(steering, key -> dismiss()));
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
