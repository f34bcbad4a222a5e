package snakefx.ui.screen.newgame;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Setup;
import snakefx.content.level.LevelDraft;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.player.ScoreBook;
import snakefx.profile.LevelFile;
import snakefx.profile.LevelRepository;
import snakefx.profile.OpenLevel;
import snakefx.profile.Store;
import snakefx.ui.screen.base.ScreenContext;

/** The custom game screen, which starts a single player's game from options or from a code. */
public final class NewGameViewModel extends OptionsViewModel {
    /** The screens that the new game screen leads to. */
    public interface Routes {
        void play(Setup setup);

        void autopilot(Setup setup);

        void edit(OpenLevel level, Consumer<Optional<Path>> onClosed);
    }

    private final Routes routes;
    private final ObservableValue<ScoreBook> scores;
    private final StringProperty code = new SimpleStringProperty("");
    private final StringProperty editLabel = new SimpleStringProperty("");
    private final BooleanProperty startFocused = new SimpleBooleanProperty();
    private Optional<String> codeError = Optional.empty();

    /** Opens the screen on the options of the last game. */
    public NewGameViewModel(
            ScreenContext context, Store<ScoreBook> scores, Campaign campaign, LevelRepository levels, Routes routes) {
        super(context, context.settings().value().lastGame(), UnaryOperator.identity(), List.of(), campaign, levels);
        this.routes = routes;
        this.scores = observe(scores);
        commandsDependOn(startFocused);
        code.subscribe(this::readCode);
        form().subscribe(any -> {
            String ownOrCopy = choices.level().file().isPresent() ? "new-game.edit" : "new-game.copy";
            editLabel.set(words.get(choices.level().level().isEmpty() ? "new-game.draw" : ownOrCopy));
        });
    }

    ObservableValue<String> best() {
        return setup.flatMap(game ->
                scores.map(book -> game.map(it -> words.format("new-game.best", book.best(it.category())))
                        .orElse("")));
    }

    StringProperty code() {
        return code;
    }

    ObservableValue<String> editLabel() {
        return editLabel;
    }

    BooleanProperty startFocused() {
        return startFocused;
    }

    /** Changes an option, and clears the code, which no longer describes the game. */
    @Override
    void change(Consumer<GameChoices> change) {
        code.set("");
        super.change(change);
    }

    /** Starts the game. With a bad code nothing starts, since the game would not be the one that the player meant. */
    void start() {
        if (codeError.isEmpty()) {
            withSetup(game -> {
                changeSettings(old -> old.withLastGame(game));
                routes.play(game);
            });
        }
    }

    void watchAutopilot() {
        withSetup(routes::autopilot);
    }

    /** Opens the chosen level in the editor. In place of a file that cannot be read, a new level is begun. */
    void edit() {
        LevelChoice choice = choices.level();
        OpenLevel opened = choice.level()
                .map(level -> choice.file()
                        .map(file -> levels.open(new LevelFile.Good(file, level)))
                        .orElseGet(() -> levels.open(LevelDraft.of(level))))
                .orElseGet(() -> levels.open(LevelDraft.blank(choices.options().size())));
        routes.edit(opened, file -> file.ifPresent(saved -> listLevels(Optional.of(saved))));
    }

    @Override
    String explain(Setup game, Optional<String> rule) {
        return codeError.orElse(
                choices.coded() && rule.isEmpty() ? words.get("code.accepted") : super.explain(game, rule));
    }

    @Override
    protected void addCommands(CommandTable table) {
        super.addCommands(table);
        table.hint("hint.code", ScreenCommand.PASTE);
        table.on(ScreenCommand.PLAY, this::start);
        table.hint("new-game.start", startFocused.get() ? ScreenCommand.CONFIRM : ScreenCommand.PLAY);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private void readCode(String text) {
        choices.dropCode();
        codeError = Optional.empty();
        try {
            if (!text.isBlank()) {
                choices.useCode(text);
            }
        } catch (IllegalArgumentException e) {
            codeError = Optional.of(words.refusal("code.refused", e));
        }
        publish();
    }
}
