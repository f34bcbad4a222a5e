package snakefx.ui.screen.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.board.DemonstrationLoop;

/** The cards that introduce the twists which the player has not met, one after another, before a game starts. */
final class Introductions {
    private final Deque<TwistNote> waiting;
    private final Store<Settings> settings;
    private final ObjectProperty<@Nullable TwistNote> card = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private Optional<DemonstrationLoop> loop = Optional.empty();

    /** Creates a card for each of some twists that the settings do not list as met. */
    Introductions(List<TwistNote> notes, Store<Settings> settings) {
        this.settings = settings;
        waiting = new ArrayDeque<>(notes);
        waiting.removeIf(
                note -> settings.value().twistsMet().contains(note.twist().id()));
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
        table.on(ScreenCommand.SOLO_STEERING, key -> dismiss());
    }

    void dismiss() {
        TwistType met = waiting.remove().twist();
        settings.change(old -> old.withTwistsMet(List.of(met)));
        loop = Optional.empty();
        card.set(waiting.peek());
    }

    void advance(ObservableValue<BoardLook> look, long now) {
        if (isShowing()) {
            loop = loop.or(
                    () -> Optional.of(new DemonstrationLoop(waiting.element().twist(), look, now)));
            frame.set(loop.orElseThrow().advance(now));
        }
    }
}
