package snakefx.ui.screen.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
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
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.engine.state.GameView;
import snakefx.engine.twist.TwistType;
import snakefx.player.ScoreBook;
import snakefx.replay.Match;
import snakefx.replay.Split;
import snakefx.session.PlayFlow;
import snakefx.session.Run;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.GamePresenter;
import snakefx.ui.control.SeatScore;

/** The figures above the board, as properties. The play screen's view model brings them up to date. */
public final class HudModel {
    private static final long SPLIT_SHOWN = MILLISECONDS.toNanos(3000);

    /**
     * What the score is held against: the goal, or else the best score.
     *
     * @param share how much of it is reached, from 0 on
     */
    record Target(String text, double share) {}

    /** The most stars that a win can still earn, and the time by which it must come. */
    record Deadline(int stars, String time, String inWords) {}

    private final Words words;
    private final Setup setup;
    private final boolean hasGhost;
    private final ObservableValue<ScoreBook> book;
    private final ObservableValue<BoardLook> look;
    private final ObjectProperty<List<Integer>> points = new SimpleObjectProperty<>();
    private final ObjectProperty<Match> match = new SimpleObjectProperty<>(Match.NEW);
    private final Optional<Maze> maze;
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
        maze = Maze.of(setup);
    }

    ObservableValue<String> title() {
        return category.map(words.phrases()::title);
    }

    ObservableValue<String> details() {
        return category.map(it -> words.phrases().subtitle(it));
    }

    Set<TwistType> twists() {
        return setup.twists();
    }

    String twistsInWords() {
        return words.phrases().twists(twists());
    }

    boolean hasGhost() {
        return hasGhost;
    }

    boolean hasEffects() {
        return look.getValue().hasEffects();
    }

    /** Returns the apples that count towards the goal, or the points where there is no goal. */
    ReadOnlyIntegerProperty score() {
        return score;
    }

    ObservableValue<Target> target() {
        OptionalInt goal = setup.objective().apples();
        if (goal.isPresent()) {
            return score.map(
                    now -> new Target(words.format("play.goal", goal.getAsInt()), now.doubleValue() / goal.getAsInt()));
        }
        return category.flatMap(it -> book.map(scores -> scores.best(it)))
                .flatMap(best -> score.map(now -> againstBest(now.intValue(), best)));
    }

    /**
     * Returns the next deadline for stars. It is null outside the campaign, and once a win would earn only one star.
     */
    ObservableValue<Deadline> deadline() {
        return millis.map(now -> maze.filter(it -> it.stars(now.longValue(), 0) > 1)
                .map(it -> {
                    int stars = it.stars(now.longValue(), 0);
                    return new Deadline(
                            stars, Phrases.time(it.millisFor(stars)), words.format("pips", stars, Maze.MAX_STARS));
                })
                .orElse(null));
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

    /** Updates the figures. They count only the apples that the player has seen being eaten. */
    void update(PlayFlow flow, GamePresenter shown, long now) {
        GameView game = flow.run().game();
        points.set(shown.scores());
        match.set(flow.match());
        score.set(
                setup.objective().apples().isPresent()
                        ? shown.apples()
                        : shown.scores().get(0));
        millis.set(game.millis());
        flow.run()
                .ghost()
                .ifPresent(ghost ->
                        lead.set(game.player().applesEaten() - ghost.player().applesEaten()));
        if (now - splitEnds >= 0) {
            split.set("");
        }
    }

    private Target againstBest(int now, int best) {
        if (best == 0) {
            return new Target(words.get("play.best.none"), 0);
        }
        return new Target(
                now > best ? words.get("play.best.beaten") : words.format("home.best", best), (double) now / best);
    }
}
