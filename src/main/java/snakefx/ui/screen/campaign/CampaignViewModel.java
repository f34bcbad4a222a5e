package snakefx.ui.screen.campaign;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Campaign;
import snakefx.profile.Store;
import snakefx.text.Phrases;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The campaign's map: each maze with its stars, and two lines about the one that is selected. */
public final class CampaignViewModel extends ViewModel {
    /**
     * One maze on the map.
     *
     * @param status its stars in words, or that it is locked
     */
    record Card(Maze maze, String name, boolean isOpen, int stars, String status) {}

    private final ObservableValue<Campaign> campaign;
    private final Consumer<Setup> onPlay;
    private final ObjectProperty<Maze> selected = new SimpleObjectProperty<>();

    public CampaignViewModel(ScreenContext context, Store<Campaign> campaign, Consumer<Setup> onPlay) {
        super(context);
        this.campaign = observe(campaign);
        this.onPlay = onPlay;
        this.campaign.subscribe(progress -> selected.set(progress.suggestion()));
    }

    ObjectProperty<Maze> selected() {
        return selected;
    }

    ObservableValue<List<Card>> cards() {
        return campaign.map(progress ->
                Stream.of(Maze.values()).map(maze -> card(maze, progress)).toList());
    }

    ObservableValue<String> total() {
        return campaign.map(
                progress -> words.format("campaign.stars", progress.stars(), Maze.values().length * Maze.MAX_STARS));
    }

    ObservableValue<String> task() {
        return selected.map(Maze::setup).map(setup -> {
            Set<TwistType> twists = setup.twists();
            String about = twists.size() == 1 ? phrases.rule(twists.iterator().next()) : phrases.twists(twists);
            return words.format("campaign.task", setup.objective().apples().orElseThrow(), setup.speed(), about);
        });
    }

    ObservableValue<String> times() {
        return selected.flatMap(maze -> campaign.map(progress -> phrases.par(maze)
                + progress.best(maze)
                        .map(millis -> words.format("campaign.best", Phrases.time(millis)))
                        .orElse("")));
    }

    /** Returns a maze at its start, without the twists, which could hide it. */
    static BoardFrame thumbnail(Maze maze) {
        return BoardFrame.of(new Game(maze.setup().withTwists(Set.of()).rules(), 0));
    }

    void play(Maze maze) {
        if (campaign.getValue().unlocked(maze)) {
            onPlay.accept(maze.setup());
        } else {
            notifier.inform(words.format("campaign.unlock", maze.number() - 1));
        }
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.ARROWS);
        table.hint("home.play", ScreenCommand.CONFIRM);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private Card card(Maze maze, Campaign progress) {
        boolean isOpen = progress.unlocked(maze);
        int stars = progress.stars(maze);
        return new Card(
                maze,
                maze.number() + "  " + maze.level().name(),
                isOpen,
                stars,
                isOpen ? words.format("pips", stars, Maze.MAX_STARS) : words.get("campaign.locked"));
    }
}
