package snakefx.ui.screen.campaign;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.level.Pack;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.profile.Store;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The map of the campaign or of a pack: the mazes of one chapter, beside the details of the one that is selected. */
public final class CampaignViewModel extends ViewModel {
    private static final int MOST_TABS = 5;

    /**
     * One maze on the map.
     *
     * @param status its stars in words, or that it is locked
     */
    record Stop(Maze maze, String name, boolean isOpen, int stars, String status) {}

    /**
     * What the panel says of the selected maze.
     *
     * @param forTwoStars the time, or the apples, that earn two stars. It is empty if the maze has no par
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
    private final Pack pack;
    private final Consumer<Setup> onPlay;
    private final ObjectProperty<Maze> selected = new SimpleObjectProperty<>();

    /** Opens the map on a maze, or else on the one that the player has come to. */
    public CampaignViewModel(
            ScreenContext context, Pack pack, Store<Campaign> campaign, Optional<Maze> first, Consumer<Setup> onPlay) {
        super(context);
        this.campaign = observe(campaign);
        this.onPlay = onPlay;
        this.pack = pack;
        this.campaign.subscribe(progress -> selected.set(first.orElse(progress.suggestion(pack))));
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return selected.map(Maze::world).flatMap(this::lookIn);
    }

    Words words() {
        return words;
    }

    ObservableValue<Maze> selected() {
        return selected;
    }

    ObservableValue<Pack.Chapter> chapter() {
        return selected.map(Maze::chapter);
    }

    /** Returns the chapters whose tabs are shown, which are those round the selected one. */
    ObservableValue<List<Pack.Chapter>> tabs() {
        List<Pack.Chapter> all = pack.chapters();
        return chapter()
                .map(shown -> all.stream()
                        .skip(Math.max(0, Math.min(all.size() - MOST_TABS, all.indexOf(shown) - MOST_TABS / 2)))
                        .limit(MOST_TABS)
                        .toList());
    }

    String nameOf(Pack.Chapter chapter) {
        return pack.equals(Maze.CAMPAIGN) ? words.get("theme", chapter.theme()) : Phrases.levelName(chapter.name());
    }

    ObservableValue<List<Stop>> stops() {
        return chapter()
                .flatMap(chapter -> campaign.map(progress ->
                        mazesIn(chapter).map(maze -> stop(maze, progress)).toList()));
    }

    ObservableValue<String> total() {
        return campaign.map(progress ->
                words.format("pips", progress.stars(pack), pack.entries().size() * Maze.MAX_STARS));
    }

    ObservableValue<BoardFrame> preview() {
        return selected.map(maze -> BoardFrame.preview(maze.setup()));
    }

    ObservableValue<Details> details() {
        return selected.flatMap(maze -> campaign.map(progress -> details(maze, progress)));
    }

    /** Selects the first maze of a chapter that is open and not won, or else its first. */
    void show(Pack.Chapter chapter) {
        Campaign progress = campaign.getValue();
        selected.set(mazesIn(chapter)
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
            List<Maze> openers = Campaign.openers(maze);
            notifier.inform(words.format(
                    "campaign.unlock",
                    openers.get(openers.size() - 1).number(),
                    openers.size() > 1 ? openers.get(0).number() : 0));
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
                () -> show(Choices.step(pack.chapters(), selected.get().chapter(), -1)));
        table.on(
                        ScreenCommand.NEXT_GROUP,
                        () -> show(Choices.step(pack.chapters(), selected.get().chapter(), 1)))
                .label("hint.world");
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private Stream<Maze> mazesIn(Pack.Chapter chapter) {
        return Maze.in(pack).stream().filter(maze -> maze.chapter().equals(chapter));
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
                maze.hasPar() ? phrases.neededFor(2, maze) : "",
                maze.hasPar() ? phrases.neededFor(Maze.MAX_STARS, maze) : "",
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
