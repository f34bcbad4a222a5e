package snakefx.ui.screen.newgame;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.engine.Game;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.player.ScoreBook;
import snakefx.profile.LevelRepository;
import snakefx.profile.Store;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.DemonstrationLoop;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The custom game screen: the options, beside the board that they give or the demonstration of a twist. */
public final class NewGameViewModel extends ViewModel {
    /** The seed of the preview. Any fixed value keeps the preview still while the options change. */
    private static final long PREVIEW_SEED = 3;

    /** The screens that the new game screen leads to. */
    public interface Routes {
        void play(Setup setup);

        void autopilot(Setup setup);

        void edit(LevelDraft draft, Optional<Path> file, Consumer<Path> onSaved);
    }

    /**
     * The values that the fields show.
     *
     * @param hasLevel whether a level is chosen, which then sets the size
     * @param rivals who steers each snake after the first
     */
    record Form(
            String mode,
            String size,
            boolean hasLevel,
            boolean hasCustomSize,
            String width,
            String height,
            String speed,
            String apples,
            String level,
            List<String> rivals,
            Set<TwistType> twists,
            String editLabel) {}

    private final GameChoices choices;
    private final LevelRepository levels;
    private final Routes routes;
    private final ObservableValue<ScoreBook> scores;
    private final ObjectProperty<Form> form = new SimpleObjectProperty<>();

    /** The game that the options give. It is empty if they do not go together, and {@link #about} then says why. */
    private final ObjectProperty<Optional<Setup>> setup = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>();
    private final StringProperty about = new SimpleStringProperty("");
    private final StringProperty code = new SimpleStringProperty("");
    private final StringProperty heading = new SimpleStringProperty("");
    private final ObjectProperty<@Nullable BoardFrame> preview = new SimpleObjectProperty<>();
    private final BooleanProperty startFocused = new SimpleBooleanProperty();
    private Optional<DemonstrationLoop> demonstration = Optional.empty();
    private Optional<TwistType> focusedTwist = Optional.empty();
    private Optional<String> codeError = Optional.empty();

    /** Opens the screen on the options of {@code initial}. It offers the mazes that the campaign has opened. */
    public NewGameViewModel(
            ScreenContext context,
            Setup initial,
            Store<ScoreBook> scores,
            Campaign campaign,
            LevelRepository levels,
            Routes routes) {
        super(context);
        this.levels = levels;
        this.routes = routes;
        this.scores = observe(scores);
        choices = new GameChoices(
                initial, Stream.of(Maze.values()).filter(campaign::unlocked).toList());
        commandsDependOn(startFocused);
        code.subscribe(this::readCode);
        listLevels(Optional.empty());
    }

    ObservableValue<Form> form() {
        return form;
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return mode.flatMap(it -> lookIn(it.theme()));
    }

    /**
     * Returns the demonstration of the twist in focus, or else the board at the start. It is null if there is neither.
     */
    ObservableValue<@Nullable BoardFrame> preview() {
        return preview;
    }

    /** Returns the name of what {@link #about} explains. */
    ObservableValue<String> heading() {
        return heading;
    }

    /** Returns what the game is about, or else why it cannot be played. */
    ObservableValue<String> about() {
        return about;
    }

    ObservableValue<String> best() {
        return setup.flatMap(game -> scores.map(book -> game.map(it -> it.isMatch()
                        ? words.get("new-game.match")
                        : words.format("new-game.best", book.best(it.category())))
                .orElse("")));
    }

    StringProperty code() {
        return code;
    }

    BooleanProperty startFocused() {
        return startFocused;
    }

    String nameOf(TwistType twist) {
        return words.get("twist", twist);
    }

    String nameOfSeat(int seat) {
        return words.format("new-game.seat", seat + 1);
    }

    String ruleOf(TwistType twist) {
        return phrases.rule(twist);
    }

    /** Changes an option, and clears the code, which no longer describes the game. */
    void change(Consumer<GameChoices> change) {
        code.set("");
        change.accept(choices);
        publish();
    }

    void focusTwist(Optional<TwistType> twist) {
        focusedTwist = twist;
        demonstration = twist.map(it -> new DemonstrationLoop(it, now()));
        setup.get().ifPresent(this::describe);
        requestFrame();
    }

    void surprise() {
        change(it -> it.surprise(ThreadLocalRandom.current()));
    }

    /** Starts the game. With a bad code nothing starts, since the game would not be the one that the player meant. */
    void start() {
        if (codeError.isEmpty()) {
            withSetup(routes::play);
        }
    }

    void watchAutopilot() {
        withSetup(game -> routes.autopilot(game.withoutMatch()));
    }

    /**
     * Opens the chosen level in the editor. A file that cannot be read as a level is left alone, and a new level is
     * begun.
     */
    void edit() {
        LevelChoice choice = choices.level();
        routes.edit(
                choice.level()
                        .map(LevelDraft::of)
                        .orElse(LevelDraft.blank(choices.options().size())),
                choice.file().filter(file -> choice.level().isPresent()),
                saved -> listLevels(Optional.of(saved)));
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
        table.hint("hint.change", ScreenCommand.LEFT, ScreenCommand.RIGHT);
        table.hint("hint.toggle", ScreenCommand.TOGGLE);
        table.hint("hint.code", ScreenCommand.PASTE);
        table.on(ScreenCommand.PLAY, this::start);
        table.hint("new-game.start", startFocused.get() ? ScreenCommand.CONFIRM : ScreenCommand.PLAY);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected boolean onFrame(long now) {
        BoardLook look = look().getValue();
        preview.set(demonstration
                .map(loop -> loop.advance(look.motion(), now))
                .or(() -> setup.get()
                        .map(it -> BoardFrame.of(new Game(it.rules(), it.seed().orElse(PREVIEW_SEED)))))
                .orElse(null));
        return demonstration.isPresent() && look.hasEffects();
    }

    private void withSetup(Consumer<Setup> action) {
        setup.get().ifPresentOrElse(action, () -> notifier.warn(about.get()));
    }

    private void listLevels(Optional<Path> wanted) {
        tasks.run(levels.list()::get, own -> {
            choices.setOwnLevels(own, wanted);
            publish();
        });
    }

    private void readCode(String text) {
        choices.dropCode();
        codeError = Optional.empty();
        try {
            if (!text.isBlank()) {
                choices.useCode(text);
            }
        } catch (IllegalArgumentException e) {
            codeError = Optional.of(Words.printable(words.format("code.refused", e.getMessage())));
        }
        publish();
    }

    private void publish() {
        form.set(fillForm());
        mode.set(choices.options().mode());
        requestFrame();
        try {
            Setup game = choices.setup();
            setup.set(Optional.of(game));
            describe(game);
        } catch (IllegalArgumentException e) {
            setup.set(Optional.empty());
            heading.set(words.get("new-game.refused.title"));
            about.set(Words.printable(words.format("new-game.refused", e.getMessage())));
        }
    }

    private void describe(Setup game) {
        String kind = game.level().isPresent() ? words.get("about.level") : words.get("about", game.mode());
        heading.set(focusedTwist.map(this::nameOf).orElse(phrases.titleWithTwists(game.category())));
        about.set(codeError
                .or(() -> focusedTwist.map(twist -> words.get("rule", twist)))
                .orElse(choices.coded() ? words.get("code.accepted") : kind));
    }

    private Form fillForm() {
        Setup options = choices.options();
        LevelChoice level = choices.level();
        boolean hasLevel = !level.equals(LevelChoice.OPEN);
        boolean isCustom = !hasLevel && choices.custom();
        String ownOrCopy = level.file().isPresent() ? "new-game.edit" : "new-game.copy";
        return new Form(
                words.get("mode", options.mode()),
                isCustom
                        ? words.get("new-game.custom")
                        : Phrases.size(level.level().map(Level::size).orElse(options.size())),
                hasLevel,
                isCustom,
                Integer.toString(options.size().width()),
                Integer.toString(options.size().height()),
                Integer.toString(options.speed()),
                Integer.toString(options.apples()),
                hasLevel ? Phrases.levelName(level.name()) : words.get("new-game.open"),
                choices.rivals().stream().map(rival -> words.get("seat", rival)).toList(),
                choices.twists(),
                words.get(level.level().isEmpty() ? "new-game.draw" : ownOrCopy));
    }
}
