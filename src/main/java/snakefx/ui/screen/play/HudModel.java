package snakefx.ui.screen.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Category;
import snakefx.content.Setup;
import snakefx.engine.state.GameView;
import snakefx.player.ScoreBook;
import snakefx.replay.Match;
import snakefx.replay.Split;
import snakefx.session.PlayFlow;
import snakefx.session.Run;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.SeatScore;

/** The figures above the board, as properties. The play screen's view model brings them up to date. */
public final class HudModel {
    private static final long SPLIT_SHOWN = MILLISECONDS.toNanos(3000);

    private final Words words;
    private final Setup setup;
    private final boolean hasGhost;
    private final ObservableValue<ScoreBook> book;
    private final ObservableValue<BoardLook> look;
    private final ObjectProperty<List<Integer>> points = new SimpleObjectProperty<>();
    private final ObjectProperty<Match> match = new SimpleObjectProperty<>(Match.NEW);
    private final IntegerProperty score = new SimpleIntegerProperty();
    private final ObjectProperty<Category> category = new SimpleObjectProperty<>();
    private final LongProperty millis = new SimpleLongProperty();
    private final IntegerProperty lead = new SimpleIntegerProperty();
    private final StringProperty split = new SimpleStringProperty("");
    private int splitsShown;
    private long splitEnds;

    HudModel(Words words, Run run, ObservableValue<ScoreBook> book, ObservableValue<BoardLook> look) {
        this.words = words;
        this.setup = run.setup();
        this.hasGhost = run.ghost().isPresent();
        this.book = book;
        this.look = look;
    }

    ObservableValue<String> title() {
        return category.map(words.phrases()::title);
    }

    ObservableValue<String> details() {
        return category.map(it -> words.phrases().details(setup.onDay(it.day())));
    }

    boolean hasGhost() {
        return hasGhost;
    }

    boolean hasEffects() {
        return look.getValue().hasEffects();
    }

    ReadOnlyIntegerProperty score() {
        return score;
    }

    ObservableValue<String> best() {
        return category.flatMap(it -> book.map(scores -> scores.best(it)))
                .flatMap(stored -> score.map(now -> Integer.toString(Math.max(stored, now.intValue()))));
    }

    ObservableValue<String> time() {
        return millis.map(it -> Phrases.time(it.longValue()));
    }

    /** Returns how many apples the player is ahead of the ghost. */
    ObservableValue<String> lead() {
        return lead.map(apples -> words.format("play.lead.apples", apples, -apples.intValue()));
    }

    /** Returns the split that was just reached, or an empty string. */
    ObservableValue<String> split() {
        return split;
    }

    /** Returns how each snake of a match stands. The list is empty in a single player's run. */
    ObservableValue<List<SeatScore>> seats() {
        return points.flatMap(
                now -> match.flatMap(soFar -> look.map(it -> SeatScore.all(words, setup, now, soFar, it))));
    }

    void begin(Run run) {
        category.set(run.setup().category());
        splitsShown = run.recording().splits().size();
        split.set("");
    }

    /**
     * Shows a split that the run has just reached. This must be called before the run is entered among the best times.
     */
    void noteSplit(Run run, long now) {
        Map<Split, Long> reached = run.recording().splits();
        if (reached.size() > splitsShown && !setup.isMatch()) {
            splitsShown = reached.size();
            Map.Entry<Split, Long> last = Collections.max(reached.entrySet(), Map.Entry.comparingByKey());
            Map<Split, Long> bests = book.getValue().bestSplits(category.get());
            split.set(words.phrases()
                    .split(last.getKey(), last.getValue(), Optional.ofNullable(bests.get(last.getKey()))));
            splitEnds = now + SPLIT_SHOWN;
        }
    }

    /**
     * Updates the figures. {@code shownPoints} has each snake's points, counting only the apples that the player has
     * seen it eat.
     */
    void update(PlayFlow flow, List<Integer> shownPoints, long now) {
        GameView game = flow.run().game();
        points.set(shownPoints);
        match.set(flow.match());
        score.set(shownPoints.get(0));
        millis.set(game.millis());
        flow.run()
                .ghost()
                .ifPresent(ghost ->
                        lead.set(game.player().applesEaten() - ghost.player().applesEaten()));
        if (now - splitEnds >= 0) {
            split.set("");
        }
    }
}
