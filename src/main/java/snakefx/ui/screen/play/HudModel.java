package snakefx.ui.screen.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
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
import snakefx.common.Message;
import snakefx.content.Category;
import snakefx.content.Maze;
import snakefx.content.Medal;
import snakefx.content.Room;
import snakefx.content.Setup;
import snakefx.content.expedition.Expedition;
import snakefx.content.goal.Objective;
import snakefx.content.goal.Progress;
import snakefx.content.look.Skin;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.TwistType;
import snakefx.player.ScoreBook;
import snakefx.replay.Split;
import snakefx.session.Run;
import snakefx.text.ChallengePhrases;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.board.LiveBoard;

/** The figures above the board, as properties. The play screen's view model brings them up to date. */
public final class HudModel {
    private static final long SPLIT_SHOWN = MILLISECONDS.toNanos(3000);

    /** A burrow that is this near to the head has its sign put into words. */
    private static final int NEAR_A_BURROW = 6;

    /**
     * What the score is held against: the goal, or the next medal, or else the best score.
     *
     * @param share how much of it is reached, from 0 on
     */
    record Target(String text, double share) {}

    /** The most stars that a win can still earn, and the time by which it must come or the apples that it takes. */
    record Deadline(int stars, String time, String inWords) {}

    /**
     * How the snake stands in a room of an expedition.
     *
     * @param status what is left to do, or what the nearest open burrow leads to
     * @param events how often each event has happened, which tells when a perk fires
     */
    record RoomFigures(int length, String status, double share, Map<String, Integer> events) {}

    private final Words words;
    private final Setup setup;
    private final boolean hasGhost;
    private final Optional<String> toBeat;
    private final ObservableValue<ScoreBook> book;
    private final ObservableValue<BoardLook> look;

    private final IntegerProperty score = new SimpleIntegerProperty();
    private final ObjectProperty<Category> category = new SimpleObjectProperty<>();
    private final LongProperty millis = new SimpleLongProperty();
    private final StringProperty clock = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Progress>> progress;

    private final ObjectProperty<RoomFigures> room = new SimpleObjectProperty<>();
    private final ObjectProperty<ArenaFigures> arena = new SimpleObjectProperty<>();
    private final IntegerProperty lead = new SimpleIntegerProperty();
    private final StringProperty split = new SimpleStringProperty("");
    private int splitsShown;
    private int rankedAt;
    private long splitEnds;

    HudModel(Words words, Run run, ObservableValue<ScoreBook> book, ObservableValue<BoardLook> look) {
        this.words = words;
        this.setup = run.setup();
        this.hasGhost = run.ghost().isPresent();
        toBeat = run.sender().map(new ChallengePhrases(words)::result);
        this.book = book;
        this.look = look;
        progress = new SimpleObjectProperty<>(setup.objective().progress(run.game()));
    }

    ObservableValue<String> title() {
        return category.map(words.phrases()::title);
    }

    ObservableValue<String> details() {
        return category.map(it -> toBeat.orElseGet(() -> words.phrases().subtitle(it)));
    }

    /** A level with creatures or gates has too many for the line, and leaves them to the pause. */
    Set<TwistType> twists() {
        return setup.namedTwists().equals(setup.twists()) ? setup.twists() : Set.of();
    }

    String twistsInWords() {
        return words.phrases().twists(twists());
    }

    boolean hasGhost() {
        return hasGhost;
    }

    Objective goal() {
        return setup.objective();
    }

    boolean hasEffects() {
        return look.getValue().hasEffects();
    }

    /** Returns the apples that count towards the goal, or the points where there is no goal. */
    ReadOnlyIntegerProperty score() {
        return score;
    }

    ObservableValue<Target> target() {
        if (progress.get().isPresent()) {
            return progress.map(Optional::orElseThrow).map(now -> new Target(words.format(now.target()), now.share()));
        }
        return category.flatMap(game -> book.map(scores -> scores.best(game))
                .flatMap(best -> score.map(
                        now -> againstMedal(now.intValue(), game).orElseGet(() -> againstBest(now.intValue(), best)))));
    }

    /** Returns the next mark for stars. It is null outside the campaign, and once a win would earn only one star. */
    ObservableValue<Deadline> deadline() {
        return millis.flatMap(now -> score.map(apples -> setup.kind()
                .stop()
                .filter(maze -> maze.hasPar() && !setup.options().isGentle())
                .flatMap(it -> deadline(it, now.longValue(), apples.intValue()))
                .orElse(null)));
    }

    /** Returns whether the counter shows the open exit in place of an apple. */
    ObservableValue<Boolean> isExitOpen() {
        return progress.map(now -> now.filter(Progress::isExitOpen).isPresent());
    }

    boolean hasRival() {
        return setup.objective().rival().isPresent();
    }

    /** Returns the expedition as it entered the room. It is only asked of a room. */
    Expedition expedition() {
        return ((Room) setup.kind()).run();
    }

    ObservableValue<RoomFigures> room() {
        return room;
    }

    ObservableValue<ArenaFigures> arena() {
        return arena;
    }

    /** Returns whom and what to beat, or an empty string. */
    String toBeat() {
        return toBeat.orElse("");
    }

    Words words() {
        return words;
    }

    Skin skin() {
        return look.getValue().skin(0);
    }

    ObservableValue<String> rivalApples() {
        return progress.map(now -> now.map(it -> it.rival().orElse(0)).orElse(0).toString());
    }

    /** Returns the time that has passed, or the time that is left if the game has a limit. */
    ObservableValue<String> time() {
        return clock;
    }

    /** Returns how many apples the player is ahead of the ghost. */
    ObservableValue<String> lead() {
        return lead.map(apples -> words.format("play.lead.apples", apples, -apples.intValue()));
    }

    /** Returns the split that was just reached, or an empty string. */
    ObservableValue<String> split() {
        return split;
    }

    void begin(Run run) {
        category.set(run.setup().category());
        rankedAt = -1;
        splitsShown = run.recording().splits().size();
        split.set("");
    }

    /**
     * Shows a split that the run has just reached. This must be called before the run is entered among the best times.
     */
    void noteSplit(Run run, long now) {
        Map<Split, Long> reached = run.recording().splits();
        if (reached.size() > splitsShown) {
            splitsShown = reached.size();
            Map.Entry<Split, Long> last = Collections.max(reached.entrySet(), Map.Entry.comparingByKey());
            Map<Split, Long> bests = book.getValue().bestSplits(category.get());
            split.set(words.phrases()
                    .split(last.getKey(), last.getValue(), Optional.ofNullable(bests.get(last.getKey()))));
            splitEnds = now + SPLIT_SHOWN;
        }
    }

    /** Updates the figures. They count only the apples that the player has seen being eaten. */
    void update(Run run, LiveBoard shown, long now) {
        GameView game = run.game();

        if (shown.apples() == game.player().applesEaten()) {
            progress.set(setup.objective().progress(game));
        }
        score.set(progress.get().map(Progress::count).orElse(shown.scores().get(0)));
        clock.set(words.phrases().clock(game));
        millis.set(game.millis());
        if (setup.kind() instanceof Room kind) {
            progress.get().ifPresent(stands -> room.set(figures(kind, stands, game)));
        }
        if (setup.kind().arena().isPresent() && rankedAt != game.steps()) {
            rankedAt = game.steps();
            arena.set(ArenaFigures.of(setup, game, words));
        }
        run.ghost()
                .ifPresent(ghost ->
                        lead.set(game.player().applesEaten() - ghost.player().applesEaten()));
        if (now - splitEnds >= 0) {
            split.set("");
        }
    }

    private Optional<Deadline> deadline(Maze played, long now, int apples) {
        int earned = played.stars(now, apples);
        int stars = played.isSurvival() ? Math.min(Maze.MAX_STARS, earned + 1) : earned;
        return Optional.of(stars)
                .filter(it -> it > 1)
                .map(it -> new Deadline(
                        it, words.phrases().neededFor(it, played), words.format("pips", it, Maze.MAX_STARS)));
    }

    private Optional<Target> againstMedal(int now, Category game) {
        return Medal.nextAfter(now, game)
                .map(medal -> new Target(words.phrases().toGo(medal, now, game), (double) now / medal.points(game)));
    }

    private Target againstBest(int now, int best) {
        if (best == 0) {
            return new Target(words.get("play.best.none"), 0);
        }
        return new Target(
                now > best ? words.get("play.best.beaten") : words.format("home.best", best), (double) now / best);
    }

    private RoomFigures figures(Room kind, Progress stands, GameView game) {
        SnakeView snake = game.player();
        Message status = kind.plan().burrows().entrySet().stream()
                .filter(burrow ->
                        game.goal().opensExit(game) && burrow.getKey().distanceTo(snake.head()) <= NEAR_A_BURROW)
                .min(Comparator.comparingInt(burrow -> burrow.getKey().distanceTo(snake.head())))
                .map(burrow -> burrow.getValue().words())
                .orElse(setup.objective().toDo(stands));
        return new RoomFigures(snake.fullLength(), words.format(status), stands.share(), game.eventCounts());
    }
}
