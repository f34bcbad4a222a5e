package snakefx.ui.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import snakefx.engine.Direction;
import snakefx.engine.GameEvent;
import snakefx.engine.Status;
import snakefx.mode.Setup;
import snakefx.player.Score;
import snakefx.run.Phase;
import snakefx.run.Session;
import snakefx.storage.Profile;
import snakefx.ui.audio.Speaker;
import snakefx.ui.render.Sprite;

/** The run on the play screen, as properties to bind to. It sees to it that every run enters the scores. */
final class PlayModel {
    private static final long AFTER_DEATH = MILLISECONDS.toNanos(500);
    private static final long AFTER_WIN = MILLISECONDS.toNanos(1600);

    private final Profile profile;
    private final Speaker speaker;
    private final SimpleIntegerProperty score = new SimpleIntegerProperty();
    private final SimpleIntegerProperty storedBest = new SimpleIntegerProperty();
    private final SimpleIntegerProperty best = new SimpleIntegerProperty();
    private final SimpleIntegerProperty count = new SimpleIntegerProperty();
    private final SimpleLongProperty millis = new SimpleLongProperty();
    private final SimpleObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.READY);
    private Session session;
    private Show show;
    private @Nullable Score entered;
    private long resultAt;

    PlayModel(Setup setup, Profile profile, Speaker speaker) {
        this.profile = profile;
        this.speaker = speaker;
        session = new Session(setup);
        show = new Show(session.game(), speaker);
        best.bind(Bindings.max(score, storedBest));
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

    Session session() {
        return session;
    }

    void readBest() {
        storedBest.set(profile.scores().value().best(session.setup().category()));
    }

    void steer(Direction key, long now) {
        accept(session.steer(key, now), now);
    }

    void pause() {
        session.pause();
        publish();
    }

    void togglePause(long now) {
        session.togglePause(now);
        publish();
    }

    void restart() {
        enterScore();
        entered = null;
        session = new Session(session.setup());
        show = new Show(session.game(), speaker);
        publish();
    }

    /** Lets time pass, and returns what to draw. */
    List<Sprite> advance(boolean glides, long now) {
        accept(session.advance(now), now);
        List<Sprite> frame = show.frame(session.progress(), glides, now);
        publish();
        return frame;
    }

    /** Whether the next frame may differ from this one. */
    boolean busy() {
        return session.moving() || session.phase() == Phase.OVER || show.busy();
    }

    /** The run's score, once its end has had its moment on the board. */
    Optional<Score> result(long now) {
        return Optional.ofNullable(entered).filter(it -> now - resultAt >= 0);
    }

    /** Enters the run as it stands, once. */
    void enterScore() {
        if (entered == null) {
            entered = profile.enter(session);
        }
    }

    private void accept(List<GameEvent> events, long now) {
        show.accept(events, now);
        if (session.phase() == Phase.OVER && entered == null) {
            enterScore();
            resultAt = now + (session.game().status() == Status.WON ? AFTER_WIN : AFTER_DEATH);
        }
    }

    private void publish() {
        score.set(show.score());
        millis.set(session.game().millis());
        count.set(session.count());
        phase.set(session.phase());
    }
}
