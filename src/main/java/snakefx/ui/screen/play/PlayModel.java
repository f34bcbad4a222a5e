package snakefx.ui.screen.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Status;
import snakefx.player.Option;
import snakefx.profile.Profile;
import snakefx.replay.Split;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.session.PlayFlow;
import snakefx.text.Words;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.Animator;
import snakefx.ui.board.GamePresenter;
import snakefx.ui.board.MotionStyle;
import snakefx.ui.board.Sprite;

/** The run on the play screen, as properties to bind to. */
final class PlayModel {
    private static final long AFTER_DEATH = MILLISECONDS.toNanos(500);
    private static final long AFTER_WIN = MILLISECONDS.toNanos(1600);
    private static final long SPLIT_SHOWN = MILLISECONDS.toNanos(3000);

    private final Profile profile;
    private final Speaker speaker;
    private final SimpleIntegerProperty score = new SimpleIntegerProperty();
    private final SimpleIntegerProperty storedBest = new SimpleIntegerProperty();
    private final SimpleIntegerProperty best = new SimpleIntegerProperty();
    private final SimpleIntegerProperty count = new SimpleIntegerProperty();
    private final SimpleLongProperty millis = new SimpleLongProperty();
    private final SimpleObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.READY);
    private final SimpleIntegerProperty lead = new SimpleIntegerProperty();
    private final SimpleStringProperty split = new SimpleStringProperty("");
    private PlayFlow occasion;
    private GamePresenter show;
    private Optional<Animator> ghost = Optional.empty();
    private int splitsShown;
    private long splitEnds;

    PlayModel(PlayFlow occasion, Profile profile, Speaker speaker) {
        this.profile = profile;
        this.speaker = speaker;
        best.bind(Bindings.max(score, storedBest));
        begin(occasion);
    }

    ReadOnlyIntegerProperty scoreProperty() {
        return score;
    }

    ReadOnlyIntegerProperty bestProperty() {
        return best;
    }

    ReadOnlyLongProperty millisProperty() {
        return millis;
    }

    /** The count after a pause, or 0. */
    ReadOnlyIntegerProperty countProperty() {
        return count;
    }

    ReadOnlyObjectProperty<Phase> phaseProperty() {
        return phase;
    }

    /** Apples ahead of the ghost. */
    ReadOnlyIntegerProperty leadProperty() {
        return lead;
    }

    /** The split that was just reached, or empty. */
    ReadOnlyStringProperty splitProperty() {
        return split;
    }

    PlayFlow occasion() {
        return occasion;
    }

    List<Integer> scores() {
        return show.scores();
    }

    GameSession session() {
        return occasion.run().session();
    }

    void readBest() {
        storedBest.set(profile.scores().value().best(occasion.run().setup().category()));
    }

    void steer(Steering steering, long now) {
        accept(session().steer(steering.snake(), steering.way(), now), now);
    }

    void pause(long now) {
        session().pause();
        occasion.update(now);
        publish();
    }

    void togglePause(long now) {
        session().togglePause(now, has(Option.COUNT_AFTER_PAUSE));
        occasion.update(now);
        publish();
    }

    void begin(PlayFlow next) {
        occasion = next;
        show = new GamePresenter(session().game(), speaker);
        ghost = occasion.run().ghost().filter(it -> has(Option.GHOST)).map(Animator::new);
        splitsShown = occasion.run().recording().splits().size();
        split.set("");
        publish();
    }

    /** Lets time pass, and returns what to draw. */
    List<Sprite> advance(MotionStyle motion, long now) {
        GameSession session = session();
        accept(session.advance(now), now);
        List<Sprite> own = show.frame(session.progress(), motion, now);
        // A ghost whose replay has ended is gone.
        boolean racing = occasion.run()
                .ghost()
                .filter(it -> it.steps() == session.game().steps())
                .isPresent();
        List<Sprite> frame = ghost.filter(it -> racing)
                .map(it -> it.ghost(motion.glides() ? session.progress() : 1))
                .map(faint -> Stream.concat(own.stream(), faint.stream()).toList())
                .orElse(own);
        if (now - splitEnds >= 0) {
            split.set("");
        }
        publish();
        return frame;
    }

    /** Whether the next frame may differ from this one. */
    boolean busy() {
        return session().isMoving() || session().phase() == Phase.OVER || show.busy();
    }

    /** Whether the game is over, and its end has had its moment on the board. */
    boolean finished() {
        return session().isOverFor(session().game().status() == Status.DEAD ? AFTER_DEATH : AFTER_WIN);
    }

    private void accept(List<GameEvent> events, long now) {
        show.accept(events, now);
        // Before the run is kept, since a run that has just ended would be compared with itself.
        noteSplit(now);
        occasion.update(now);
    }

    private void noteSplit(long now) {
        Map<Split, Long> reached = occasion.run().recording().splits();
        if (reached.size() > splitsShown
                && has(Option.SPLITS)
                && !occasion.run().setup().isMatch()) {
            splitsShown = reached.size();
            Map.Entry<Split, Long> last = Collections.max(reached.entrySet(), Map.Entry.comparingByKey());
            Map<Split, Long> bests =
                    profile.scores().value().bestSplits(occasion.run().setup().category());
            split.set(Words.ENGLISH
                    .phrases()
                    .split(last.getKey(), last.getValue(), Optional.ofNullable(bests.get(last.getKey()))));
            splitEnds = now + SPLIT_SHOWN;
        }
    }

    private boolean has(Option option) {
        return profile.settings().value().has(option);
    }

    private void publish() {
        GameSession session = session();
        score.set(show.scores().get(0));
        millis.set(session.game().millis());
        count.set(session.count());
        phase.set(session.phase());
        occasion.run()
                .ghost()
                .ifPresent(ghost -> lead.set(
                        session.game().player().applesEaten() - ghost.player().applesEaten()));
    }
}
