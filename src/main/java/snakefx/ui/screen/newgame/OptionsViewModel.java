package snakefx.ui.screen.newgame;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.engine.Game;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.profile.LevelRepository;
import snakefx.text.Phrases;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.DemonstrationLoop;

/** The options of a game or a match, beside the board that they give or the demonstration of a twist. */
public abstract sealed class OptionsViewModel extends ViewModel permits NewGameViewModel, MatchOptionsViewModel {
    /** The seed of the preview. Any fixed value keeps the preview still while the options change. */
    private static final long PREVIEW_SEED = 3;

    /**
     * The values that the fields show.
     *
     * @param hasLevel whether a level is chosen, which then sets the size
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
            Set<TwistType> twists) {}

    final GameChoices choices;

    /** The game that the options give. It is empty if they do not go together, and {@link #about} then says why. */
    final ObjectProperty<Optional<Setup>> setup = new SimpleObjectProperty<>(Optional.empty());

    final LevelRepository levels;
    private final ObjectProperty<Form> form = new SimpleObjectProperty<>();
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>();
    private final ObservableValue<BoardLook> look = mode.flatMap(it -> lookIn(it.theme()))
            .flatMap(plain -> setup.map(game -> game.map(plain::withSkinsOf).orElse(plain)));
    private final StringProperty about = new SimpleStringProperty("");
    private final StringProperty heading = new SimpleStringProperty("");
    private final ObjectProperty<@Nullable BoardFrame> preview = new SimpleObjectProperty<>();
    private Optional<DemonstrationLoop> demonstration = Optional.empty();
    private Optional<TwistType> focusedTwist = Optional.empty();

    /** Starts from some options, and offers some boards and the mazes that the campaign has opened. */
    OptionsViewModel(
            ScreenContext context,
            Setup initial,
            UnaryOperator<Setup> withPlayers,
            List<Level> boards,
            Campaign campaign,
            LevelRepository levels) {
        super(context);
        this.levels = levels;
        choices = new GameChoices(
                initial,
                Stream.concat(
                                boards.stream(),
                                Maze.ALL.stream().filter(campaign::unlocked).map(Maze::level))
                        .toList(),
                withPlayers);
        listLevels(Optional.empty());
    }

    ObservableValue<Form> form() {
        return form;
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    /** Returns the demonstration of the twist in focus, or else the board at the start, or else null. */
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

    String nameOf(TwistType twist) {
        return words.get("twist", twist);
    }

    String ruleOf(TwistType twist) {
        return phrases.rule(twist);
    }

    void change(Consumer<GameChoices> change) {
        change.accept(choices);
        publish();
    }

    void focusTwist(Optional<TwistType> twist) {
        focusedTwist = twist;
        demonstration = twist.map(it -> new DemonstrationLoop(it, look, now()));
        setup.get().ifPresent(this::describe);
        requestFrame();
    }

    void surprise() {
        change(it -> it.surprise(ThreadLocalRandom.current()));
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
        table.hint("hint.change", ScreenCommand.LEFT, ScreenCommand.RIGHT);
        table.hint("hint.toggle", ScreenCommand.TOGGLE);
    }

    @Override
    protected boolean onFrame(long now) {
        preview.set(demonstration
                .map(loop -> loop.advance(now))
                .or(() -> setup.get()
                        .map(it -> BoardFrame.of(new Game(it.rules(), it.seed().orElse(PREVIEW_SEED)))))
                .orElse(null));
        return demonstration.isPresent() && look.getValue().hasEffects();
    }

    /** Returns what there is to say of a game, where {@code rule} is that of the twist in focus. */
    String explain(Setup game, Optional<String> rule) {
        return rule.orElse(game.level().isPresent() ? words.get("about.level") : words.get("about", game.mode()));
    }

    final void withSetup(Consumer<Setup> action) {
        setup.get().ifPresentOrElse(action, () -> notifier.warn(about.get()));
    }

    final void listLevels(Optional<Path> wanted) {
        tasks.run(levels.list()::get, own -> {
            choices.setOwnLevels(own, wanted);
            publish();
        });
    }

    final void publish() {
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
            about.set(words.refusal("new-game.refused", e));
        }
    }

    private void describe(Setup game) {
        heading.set(focusedTwist.map(this::nameOf).orElse(phrases.titleWithTwists(game.category())));
        about.set(explain(game, focusedTwist.map(twist -> words.get("rule", twist))));
    }

    private Form fillForm() {
        Setup options = choices.options();
        LevelChoice level = choices.level();
        boolean hasLevel = !level.equals(LevelChoice.OPEN);
        boolean isCustom = !hasLevel && choices.custom();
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
                hasLevel
                        ? level.level().map(Level::id).map(phrases::name).orElse(Phrases.levelName(level.name()))
                        : words.get("new-game.open"),
                choices.twists());
    }
}
