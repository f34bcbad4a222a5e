package snakefx.ui.screen.campaign;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.profile.Store;
import snakefx.text.Words;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The campaign's map: the mazes of one world along a path, beside the details of the one that is selected. */
public final class CampaignViewModel extends ViewModel {
    /**
     * One maze on the map.
     *
     * @param status its stars in words, or that it is locked
     */
    record Stop(Maze maze, String name, boolean isOpen, int stars, String status) {}

    /**
     * What the panel says of the selected maze.
     *
     * @param forTwoStars the time, or the apples, that earn two stars
     * @param best the player's best win, or an empty string
     * @param action the words on the button that starts the maze
     */
    record Details(
            String name,
            String hint,
            String goal,
            String forTwoStars,
            String forThreeStars,
            String best,
            String action,
            boolean isOpen) {}

    private final ObservableValue<Campaign> campaign;
    private final Consumer<Setup> onPlay;
    private final ObjectProperty<Maze> selected = new SimpleObjectProperty<>();

    /** Opens the map on a maze, or else on the one that the player has come to. */
    public CampaignViewModel(
            ScreenContext context, Store<Campaign> campaign, Optional<Maze> first, Consumer<Setup> onPlay) {
        super(context);
        this.campaign = observe(campaign);
        this.onPlay = onPlay;
        this.campaign.subscribe(progress -> selected.set(first.orElse(progress.suggestion())));
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return world().flatMap(this::lookIn);
    }

    Words words() {
        return words;
    }

    ObservableValue<Maze> selected() {
        return selected;
    }

    ObservableValue<Theme> world() {
        return selected.map(Maze::world);
    }

    ObservableValue<List<Stop>> stops() {
        return world().flatMap(world -> campaign.map(progress ->
                Maze.in(world).stream().map(maze -> stop(maze, progress)).toList()));
    }

    ObservableValue<String> total() {
        return campaign.map(progress -> words.format("pips", progress.stars(), Maze.ALL.size() * Maze.MAX_STARS));
    }

    ObservableValue<BoardFrame> preview() {
        return selected.map(maze -> BoardFrame.preview(maze.setup()));
    }

    ObservableValue<Details> details() {
        return selected.flatMap(maze -> campaign.map(progress -> details(maze, progress)));
    }

    /** Selects the first maze of a world that is open and not won, or else its first. */
    void showWorld(Theme world) {
        Campaign progress = campaign.getValue();
        selected.set(Maze.in(world).stream()
                .min(Comparator.comparing(maze -> !progress.unlocked(maze) || progress.stars(maze) > 0))
                .orElseThrow());
    }

    /** Selects a maze, or plays it if it is selected already. */
    void click(Maze maze) {
        if (maze.equals(selected.get())) {
            play();
        }
        selected.set(maze);
    }

    void play() {
        Maze maze = selected.get();
        if (campaign.getValue().unlocked(maze)) {
            onPlay.accept(maze.setup());
        } else {
            notifier.inform(words.format("campaign.unlock", maze.number() - 1, maze.number() - 2));
        }
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.on(ScreenCommand.ARROWS, arrow -> {
                    selected.set(
                            MapPath.towards(selected.get(), arrow.direction().orElseThrow()));
                    speaker.play(Sound.MENU);
                })
                .repeating()
                .label("hint.choose");
        table.on(ScreenCommand.CONFIRM, this::play).label("home.play");
        table.on(
                ScreenCommand.PREVIOUS_GROUP,
                () -> showWorld(Choices.step(Maze.WORLDS, selected.get().world(), -1)));
        table.on(
                        ScreenCommand.NEXT_GROUP,
                        () -> showWorld(Choices.step(Maze.WORLDS, selected.get().world(), 1)))
                .label("hint.world");
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private Stop stop(Maze maze, Campaign progress) {
        boolean isOpen = progress.unlocked(maze);
        int stars = progress.stars(maze);
        return new Stop(
                maze,
                phrases.name(maze.level().id()),
                isOpen,
                stars,
                isOpen ? words.format("pips", stars, Maze.MAX_STARS) : words.get("campaign.locked"));
    }

    private Details details(Maze maze, Campaign progress) {
        boolean isOpen = progress.unlocked(maze);
        return new Details(
                phrases.name(maze.level().id()),
                phrases.hint(maze.level()).orElse(""),
                phrases.goal(maze.level().objective()),
                phrases.neededFor(2, maze),
                phrases.neededFor(Maze.MAX_STARS, maze),
                progress.best(maze)
                        .map(millis -> maze.isSurvival()
                                ? words.format("category.apples", progress.mostApples(maze))
                                : phrases.time(millis))
                        .map(best -> words.format("home.best", best))
                        .orElse(""),
                words.get(isOpen ? "home.play" : "campaign.locked"),
                isOpen);
    }
}
