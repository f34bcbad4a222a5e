package snakefx.ui.screen.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.Segment;
import snakefx.input.GameCommand;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.session.Run;
import snakefx.text.ChallengePhrases;
import snakefx.text.KeyLabels;
import snakefx.text.Words;

/** What stands over the board, and where. The play screen's view model brings it up to date. */
final class Prompts {
    private final Words words;
    private final StringProperty text = new SimpleStringProperty("");
    private final StringProperty goal = new SimpleStringProperty("");
    private final StringProperty hint = new SimpleStringProperty("");
    private final ObjectProperty<List<String>> keys = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<List<Cell>>> keptInView = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Pos> position = new SimpleObjectProperty<>(Pos.CENTER);

    Prompts(Words words) {
        this.words = words;
    }

    /** Returns what the board says, such as which key starts the game, or an empty string. */
    ReadOnlyStringProperty text() {
        return text;
    }

    /** Returns whom to beat and what wins the level while its board is ready, or an empty string. */
    ReadOnlyStringProperty goal() {
        return goal;
    }

    /** Returns the level's hint while its board is ready, or an empty string. */
    ReadOnlyStringProperty hint() {
        return hint;
    }

    /** Returns the steering keys to draw for a new player, in the order up, left, down, right. Others get none. */
    ObservableValue<List<String>> keys() {
        return keys;
    }

    /** Returns where the text and the countdown stand, which is away from the head. */
    ObservableValue<Pos> position() {
        return position;
    }

    /** Returns the cells that the text should not hide, in a list for each kind of thing. */
    ObservableValue<List<List<Cell>>> keptInView() {
        return keptInView;
    }

    void update(Run run, Settings settings, List<GameCommand> steering, boolean usesGamepad) {
        GameSession session = run.session();
        GameView game = session.game();
        var labels = new KeyLabels(words, settings.keys());

        String before = text.get();
        boolean isReady = session.phase() == Phase.READY;
        describeLevel(run, game, isReady);
        if (isReady) {
            text.set(usesGamepad ? words.get("play.ready.gamepad") : beforeRun(labels.of(steering), settings));
        } else {
            text.set(
                    session.phase() == Phase.RUNNING && game.isUnwinnable()
                            ? words.format("play.unwinnable", labels.of(GameCommand.RESTART))
                            : "");
        }
        // A player is asked for a name after their first score, so one without a name is new.
        keys.set(
                isReady && settings.name().isEmpty() && !usesGamepad
                        ? steering.stream().map(labels::of).toList()
                        : List.of());
        if (!text.get().isEmpty() && !text.get().equals(before)) {
            keptInView.set(cellsThatMatter(run, game));
        }
        if (session.phase() != Phase.RUNNING || !text.get().equals(before)) {
            position.set(
                    game.player().head().y() < game.board().size().height() / 2 ? Pos.BOTTOM_CENTER : Pos.TOP_CENTER);
        }
    }

    /** Walls, ice and the arena's food lie all over a board, so a card may hide some of them. */
    private static List<List<Cell>> cellsThatMatter(Run run, GameView game) {
        Stream<Item> items = run.setup().kind().arena().isPresent()
                ? Stream.empty()
                : Stream.concat(game.items().stream(), game.ground().stream())
                        .filter(item -> !item.type().isWall() && !item.type().isSlippery());
        var kinds = new ArrayList<List<Cell>>(items.collect(Collectors.groupingBy(
                        Item::type, LinkedHashMap::new, Collectors.mapping(Item::cell, Collectors.toList())))
                .values());
        game.living().forEach(snake -> {
            kinds.add(List.of(snake.head()));
            kinds.add(snake.segments().stream().map(Segment::cell).toList());
        });
        return kinds;
    }

    private void describeLevel(Run run, GameView game, boolean isReady) {
        Setup setup = run.setup();
        goal.set(
                !isReady
                        ? ""
                        : Stream.of(
                                        run.sender().map(new ChallengePhrases(words)::toBeat),
                                        setup.kind()
                                                .arena()
                                                .map(any -> words.phrases().subtitle(setup.category())),
                                        setup.objective()
                                                .progress(game)
                                                .map(any -> words.phrases().goal(setup.objective())))
                                .flatMap(Optional::stream)
                                .collect(Collectors.joining("\n")));
        hint.set(setup.level()
                .flatMap(words.phrases()::hint)
                .or(() -> setup.kind().arena().map(any -> words.get("arena.rule")))
                .filter(any -> isReady)
                .orElse(""));
    }

    private String beforeRun(String steeringKeys, Settings settings) {
        if (settings.has(Option.MOUSE_STEERING)) {
            return words.get("play.ready.mouse");
        }
        return steeringKeys.equals(words.get("keys.arrows"))
                ? words.get("play.ready")
                : words.format("play.ready.keys", steeringKeys);
    }
}
