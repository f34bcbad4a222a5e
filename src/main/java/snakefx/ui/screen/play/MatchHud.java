package snakefx.ui.screen.play;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.input.ScreenCommand;
import snakefx.session.MatchPlay;
import snakefx.session.Phase;
import snakefx.text.KeyLabels;
import snakefx.text.MatchPhrases;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.SeatScore;

/** The figures and the texts round the board of a match, as properties. */
final class MatchHud {
    /** What stands over the board at the end of a round. */
    record Banner(String title, String reason, Pos position) {
        static final Banner NONE = new Banner("", "", Pos.CENTER);
    }

    /**
     * The name that a snake wears during the count.
     *
     * @param note what steers the snake at this computer, or an empty string
     */
    record NameTag(int seat, Cell head, String name, String note) {}

    private final Words words;
    private final MatchPlay play;
    private final LocalSeats seats;
    private final KeyLabels keys;
    private final ObjectProperty<List<SeatScore>> scores = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<NameTag>> tags = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Banner> banner = new SimpleObjectProperty<>(Banner.NONE);

    private final StringProperty round = new SimpleStringProperty("");
    private final StringProperty time = new SimpleStringProperty("");

    MatchHud(Words words, MatchPlay play, LocalSeats seats, KeyLabels keys) {
        this.words = words;
        this.play = play;
        this.seats = seats;
        this.keys = keys;
    }

    ObservableValue<List<SeatScore>> scores() {
        return scores;
    }

    ObservableValue<List<NameTag>> tags() {
        return tags;
    }

    ObservableValue<Banner> banner() {
        return banner;
    }

    ObservableValue<String> round() {
        return round;
    }

    ObservableValue<String> time() {
        return time;
    }

    /** Updates everything. {@code points} are those that the players have seen being won. */
    void update(List<Integer> points, BoardLook look, boolean isCounting) {
        GameView game = play.game();
        scores.set(SeatScore.all(words, play.setup(), game, points, play.match(), look).stream()
                .map(seat -> play.isAway(seat.snake()) ? seat.withName(words.format("match.away", seat.name())) : seat)
                .toList());

        tags.set(
                !isCounting
                        ? List.of()
                        : game.living()
                                .filter(snake -> snake.index()
                                        < play.setup().kind().players().size())
                                .map(this::tagOf)
                                .toList());
        round.set(words.format("match.round", play.round()));
        time.set(words.phrases().clock(game));
        banner.set(play.phase() == Phase.OVER ? endOf(game) : Banner.NONE);
    }

    private NameTag tagOf(SnakeView snake) {
        int seat = snake.index();
        String note = seats.only().equals(Optional.of(seat))
                ? words.get("match.you")
                : seats.deviceOf(seat)
                        .map(device -> keys.of(device)
                                + (play.game().usesDashKey() && !device.isGamepad()
                                        ? " · " + keys.of(device.gives(ScreenCommand.DASH))
                                        : ""))
                        .orElse("");
        return new NameTag(seat, snake.head(), words.phrases().snake(play.setup(), seat), note);
    }

    /** The banner keeps clear of the crash that ended the round. */
    private Banner endOf(GameView game) {
        var phrases = new MatchPhrases(words, play.setup());
        boolean crashIsBelow = game.snakes().stream()
                .anyMatch(snake -> snake.diedAt() == game.steps()
                        && 2 * snake.head().y() >= game.board().size().height());
        return new Banner(
                phrases.outcome(game), phrases.reason(game), crashIsBelow ? Pos.TOP_CENTER : Pos.BOTTOM_CENTER);
    }
}
