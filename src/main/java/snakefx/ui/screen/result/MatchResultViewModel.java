package snakefx.ui.screen.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import snakefx.content.look.Skin;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.ScreenCommand;
import snakefx.replay.CupTable;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.system.ClipboardText;

/** The result of a match: its podium, and the tally of all matches since the window opened. */
public final class MatchResultViewModel extends ViewModel {
    private static final int STEPS = 4;

    /** The screens that the result of a match leads to. */
    public interface Routes {
        void rematch();

        void watch(List<Replay> rounds);

        void lobby();
    }

    /**
     * One player on the podium.
     *
     * @param rank from 1, and the same for players who are level
     * @param won what has decided the rank
     */
    record Place(int rank, String name, Skin skin, String won, String besides) {}

    private final Match match;
    private final List<Place> places;
    private final Map<String, Integer> tally;
    private final boolean canRematch;
    private final Routes routes;
    private final ResultKeyGuard keyGuard;

    /**
     * Creates the screen.
     *
     * @param tally the matches that have been won under each name
     * @param canRematch false for a guest, whose host starts the next match
     */
    public MatchResultViewModel(
            ScreenContext context, Match match, Map<String, Integer> tally, boolean canRematch, Routes routes) {
        super(context);
        this.match = match;
        places = match.table().map(this::placesIn).orElseGet(this::placesByRounds);
        this.tally = Map.copyOf(tally);
        this.canRematch = canRematch;
        this.routes = routes;
        keyGuard = new ResultKeyGuard(settings().getValue().keys(), context.nanos());
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(match.setup().theme());
    }

    String outcome() {
        return phrases.outcome(match);
    }

    /** Returns the best players from left to right: the second, the first, and then the others. */
    List<Place> podium() {
        List<Place> best = ranking().limit(STEPS).collect(Collectors.toCollection(ArrayList::new));
        Collections.swap(best, 0, 1);
        return best;
    }

    /** Returns those for whom the podium has no step, or an empty string. */
    String others() {
        return ranking()
                .skip(STEPS)
                .map(place -> place.rank() + ". " + place.name())
                .collect(Collectors.joining("   ·   "));
    }

    /** Returns the matches that the best of these players have won, such as "Ada: 2 · Fang: 0". */
    String tally() {
        return seats().map(seat -> phrases.snake(match.setup(), seat))
                .distinct()
                .sorted(Comparator.comparingInt(name -> -tally.getOrDefault(name, 0)))
                .limit(STEPS)
                .map(name -> words.format("match.tally.entry", name, tally.getOrDefault(name, 0)))
                .collect(Collectors.joining("   ·   "));
    }

    boolean canRematch() {
        return canRematch;
    }

    Routes routes() {
        return routes;
    }

    void watch() {
        routes.watch(match.rounds());
    }

    /** Copies the podium as a line. A match has no code. */
    void share() {
        ClipboardText.set(words.format(
                "share.match",
                ranking()
                        .map(place -> place.rank() + ". " + place.name() + " (" + place.won() + ")")
                        .collect(Collectors.joining(", "))));
        notifier.inform(words.get("puzzle.copied"));
    }

    @Override
    public boolean interceptKey(Key key) {
        return keyGuard.swallows(key);
    }

    @Override
    public boolean intercept(List<Command> pressed) {
        return keyGuard.swallows(pressed);
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.confirm", ScreenCommand.CONFIRM);
        if (canRematch) {
            table.on(ScreenCommand.PLAY_AGAIN, routes::rematch).label("match.again");
            table.on(ScreenCommand.PLAY, routes::rematch);
        }
        table.on(ScreenCommand.WATCH, this::watch).label("result.watch");
        table.on(ScreenCommand.COPY_CODE, this::share).label("hint.copy-code");
        table.on(ScreenCommand.BACK, routes::lobby).label("lobby.back");
    }

    private Stream<Integer> seats() {
        return IntStream.range(0, match.seats()).boxed();
    }

    private Stream<Place> ranking() {
        return places.stream().sorted(Comparator.comparingInt(Place::rank));
    }

    private List<Place> placesByRounds() {
        List<Integer> points = match.points();
        List<Integer> ranks = CupTable.ranks(
                seats().toList(), Comparator.comparingInt(match::wins).thenComparingInt(points::get));
        return seats().map(seat -> place(
                        seat,
                        ranks,
                        words.format("match.rounds", match.wins(seat)),
                        words.format("home.points", points.get(seat))))
                .toList();
    }

    private List<Place> placesIn(CupTable table) {
        return seats().map(seat -> place(
                        seat,
                        table.ranks(),
                        words.format("home.points", table.points(seat)),
                        words.format("match.rounds", match.wins(seat))))
                .toList();
    }

    private Place place(int seat, List<Integer> ranks, String won, String besides) {
        return new Place(
                ranks.get(seat),
                phrases.snake(match.setup(), seat),
                match.setup().kind().players().get(seat).skin(),
                won,
                besides);
    }
}
