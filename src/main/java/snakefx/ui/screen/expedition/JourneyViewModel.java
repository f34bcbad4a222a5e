package snakefx.ui.screen.expedition;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import snakefx.content.Room;
import snakefx.content.expedition.Choice;
import snakefx.content.expedition.Expedition;
import snakefx.content.expedition.Ware;
import snakefx.content.expedition.World;
import snakefx.content.perk.Perk;
import snakefx.engine.twist.TwistType;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.player.ExpeditionBook;
import snakefx.player.ExpeditionScore;
import snakefx.profile.ExpeditionPlay;
import snakefx.profile.Store;
import snakefx.text.Words;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.result.ResultKeyGuard;
import snakefx.ui.screen.system.CodeSharing;

/**
 * The result of an expedition. It deals the first cards of the next one, so that one key takes a card and the next
 * steers.
 */
public final class JourneyViewModel extends ViewModel {
    private static final int NAMES_IN_A_LINE = 4;

    private final ExpeditionPlay play;
    private final ExpeditionScore score;
    private final Store<ExpeditionBook> store;
    private final ExpeditionRoutes routes;
    private final Expedition next;
    private final ResultKeyGuard guard;

    public JourneyViewModel(
            ScreenContext context, ExpeditionPlay play, Store<ExpeditionBook> store, ExpeditionRoutes routes) {
        super(context);
        this.play = play;
        this.store = store;
        this.routes = routes;
        score = play.score().orElseThrow();
        next = Expedition.of(store.value().departure(score.species(), score.rank(), OptionalLong.empty()));
        guard = new ResultKeyGuard(settings().getValue().keys(), context.nanos());
        List<TwistType> offered = nextCards().stream().map(Perk::twist).toList();
        changeSettings(old -> old.withTwistsMet(offered));
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(World.of(run().room()).theme());
    }

    @Override
    public boolean interceptKey(Key key) {
        return guard.swallows(key);
    }

    @Override
    public boolean intercept(List<Command> pressed) {
        return guard.swallows(pressed);
    }

    Words words() {
        return words;
    }

    Expedition run() {
        return play.run();
    }

    String headline() {
        return run().visits()
                .get(run().visits().size() - 1)
                .killedBy()
                .map(cause -> words.get("ending", cause))
                .orElse(words.get("journey.won"));
    }

    /** Says where the run ended, and what it set out with. */
    String details() {
        return String.join(
                " · ",
                words.format(Room.nameOf(run().room())),
                words.get("species", score.species()),
                words.format("expedition.rank", score.rank()),
                words.format("journey.seed", Long.toString(score.seed())));
    }

    String figures() {
        return words.format(
                "journey.figures", score.rooms(), Expedition.ROOMS, score.points(), phrases.time(score.millis()));
    }

    /** Returns the run's place in its table, and whether it is saved. */
    ObservableValue<String> standing() {
        return observe(
                store,
                it -> words.format(
                                "journey.place",
                                1
                                        + it.value().table(score.species(), score.rank()).stream()
                                                .takeWhile(run -> !run.id().equals(score.id()))
                                                .count())
                        + " · " + words.get("save", it.state()));
    }

    /** Returns what the run has opened, or an empty string. The line has room for the first few names. */
    String opened() {
        int more = play.opened().size() - NAMES_IN_A_LINE;
        String names =
                play.opened().stream().limit(NAMES_IN_A_LINE).map(words::format).collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : words.format("journey.opened", more > 0 ? names + " +" + more : names);
    }

    List<Perk> nextCards() {
        return next.offer().orElseThrow().wares().stream()
                .map(ware -> ((Ware.Card) ware).perk())
                .toList();
    }

    void beginWith(Perk perk) {
        routes.begin(next.departure(), new Choice.Take(perk.id(), Optional.empty()));
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("journey.again", ScreenCommand.CONFIRM);
        table.on(ScreenCommand.HIGH_SCORES, () -> routes.camp(Optional.of(run().departure())))
                .label("journey.camp");
        table.on(ScreenCommand.WATCH, () -> routes.watch(play.replays())).label("result.watch");
        table.on(ScreenCommand.COPY_CODE, () -> CodeSharing.copy(play.replays().get(0), "", words, notifier))
                .label("replay.code");
        table.hint("hint.menu", ScreenCommand.BACK);
    }
}
