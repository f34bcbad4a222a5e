package snakefx.ui.screen.collection;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.player.Achievement;
import snakefx.player.Awards;
import snakefx.player.Requirement;
import snakefx.player.Reward;
import snakefx.profile.Store;
import snakefx.text.RewardNote;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The collection: the snakes and the achievements, each with what earns it and how near the player is. */
public final class CollectionViewModel extends ViewModel {
    /**
     * A snake or an achievement, as the player stands with it.
     *
     * @param share how much of what earns it is done, from 0 to 1
     * @param status that in words
     */
    record Entry(RewardNote note, boolean isEarned, boolean isWorn, double share, String status) {}

    private final ObservableValue<Awards> awards;
    private final ObjectProperty<Reward> selected;
    private final Runnable openFindings;

    public CollectionViewModel(ScreenContext context, Store<Awards> awards, Runnable openFindings) {
        super(context);
        this.openFindings = openFindings;
        this.awards = observe(awards);
        selected = new SimpleObjectProperty<>(
                new Reward.Snake(settings().getValue().skin()));
        commandsDependOn(selected);
    }

    static List<Reward> snakes() {
        return Stream.of(Skin.values()).<Reward>map(Reward.Snake::new).toList();
    }

    static List<Reward> badges() {
        return Stream.of(Achievement.values()).<Reward>map(Reward.Badge::new).toList();
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.FROST);
    }

    ObjectProperty<Reward> selected() {
        return selected;
    }

    ObservableValue<Entry> entry(Reward reward) {
        return awards.flatMap(earned -> settings().map(now -> entry(reward, earned, now.skin())));
    }

    ObservableValue<String> total() {
        return awards.map(it -> words.format(
                "collection.total",
                Stream.of(Skin.values()).filter(it::has).count(),
                Skin.values().length,
                Stream.of(Achievement.values()).filter(it::has).count(),
                Achievement.values().length));
    }

    /** Puts on a snake that the player has earned. For any other, it says that the snake is not theirs yet. */
    void choose(Reward reward) {
        if (reward instanceof Reward.Snake snake && awards.getValue().has(snake.skin())) {
            changeSettings(old -> old.withSkin(snake.skin()));
            speaker.play(Sound.eating(0));
        } else if (reward instanceof Reward.Snake snake) {
            notifier.inform(words.format("collection.locked", words.get("skin", snake.skin())));
        }
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.ARROWS);
        if (selected.get() instanceof Reward.Snake) {
            table.hint("hint.wear", ScreenCommand.CONFIRM);
        }
        table.on(ScreenCommand.NEXT_GROUP, openFindings).label("findings.title");
        table.hint("hint.back", ScreenCommand.BACK);
    }

    private Entry entry(Reward reward, Awards earned, Skin worn) {
        Requirement requirement = reward instanceof Reward.Snake snake
                ? Requirement.of(snake.skin())
                : new Requirement.Earned(((Reward.Badge) reward).achievement());
        int done = 1;
        int needed = 1;
        if (requirement instanceof Requirement.Stars stars) {
            done = earned.stars();
            needed = stars.count();
        } else if (requirement instanceof Requirement.Earned by) {
            done = earned.progress(by.achievement());
            needed = by.achievement().target();
        }
        boolean isWorn = reward.equals(new Reward.Snake(worn));
        String status = done < needed
                ? words.format("pips", done, needed)
                : words.get(isWorn ? "collection.worn" : "collection.earned");
        return new Entry(RewardNote.of(reward, words), done >= needed, isWorn, (double) done / needed, status);
    }
}
