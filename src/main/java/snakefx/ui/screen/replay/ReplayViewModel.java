package snakefx.ui.screen.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Room;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.profile.Records;
import snakefx.replay.Challenge;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.replay.ReplayIndex;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.SeatScore;
import snakefx.ui.screen.base.BackgroundTasks;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.LiveBoard;
import snakefx.ui.screen.board.PlaybackSpeed;
import snakefx.ui.screen.system.CodeSharing;
import snakefx.ui.screen.system.FileDialogs;

/** The replay viewer. It plays at once, and meanwhile checks and indexes the replay in the background. */
public final class ReplayViewModel extends ViewModel {
    /**
     * The values of the lines above and below the board.
     *
     * @param position how far the replay has been played, from 0 to 1
     */
    record Hud(String score, String time, String step, double position, String toggleLabel) {}

    private final List<Replay> rounds;
    private final Setup setup;
    private final boolean isMatch;
    private final boolean isExpedition;
    private final Optional<String> byline;
    private final String player;
    private final LiveBoard board;
    private final Records records;
    private final FileDialogs dialogs;
    private final Consumer<Challenge> onRace;
    private final ObservableValue<BoardLook> look;
    private final PlaybackSpeed speed = new PlaybackSpeed(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);
    private final BackgroundTasks seeks;
    private final ObjectProperty<ReplayIndex> index = new SimpleObjectProperty<>();
    private final IntegerProperty round = new SimpleIntegerProperty();

    private final ObjectProperty<Hud> hud = new SimpleObjectProperty<>();
    private final ObjectProperty<List<SeatScore>> seats = new SimpleObjectProperty<>(List.of());
    private List<ReplayIndex> checked = List.of();
    private GameSession session;

    private boolean playing;

    /** The step that a running seek will arrive at. */
    private OptionalInt seekTarget = OptionalInt.empty();

    /**
     * Opens the viewer.
     *
     * @param rounds one run, the rounds of a match or the rooms of an expedition
     * @param byline who played and when, which a replay's own file does not say
     * @param player the name alone, or an empty string
     */
    public ReplayViewModel(
            ScreenContext context,
            List<Replay> rounds,
            Optional<String> byline,
            String player,
            Records records,
            FileDialogs dialogs,
            Consumer<Challenge> onRace) {
        super(context);
        this.rounds = rounds;
        this.setup = rounds.get(0).setup();
        isMatch = setup.match().isPresent();
        isExpedition = setup.kind() instanceof Room;
        this.byline = byline;
        this.player = player;
        this.records = records;

        this.dialogs = dialogs;
        this.onRace = onRace;
        look = round.flatMap(
                        number -> lookIn(rounds.get(number.intValue()).setup().theme()))
                .map(it -> it.withSkinsOf(setup));
        seeks = new BackgroundTasks(context::words, notifier);
        Game start = selectRound(0);
        board = new LiveBoard(start, look, speed.silentWhenFast(speaker));
        if (!isMatch) {
            board.follow(0);
        }
        commandsDependOn(board.state());
        show(start);
        tasks.run(this::indexAllRounds, this::takeIndexes);
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    String scoreIcon() {
        return setup.kind().arena().isPresent() ? "icons/crown" : "items/apple";
    }

    ObservableValue<Hud> hud() {
        return hud;
    }

    /** Returns how each snake of a match stands. The list is empty for a single player's run. */
    ObservableValue<List<SeatScore>> seats() {
        return seats;
    }

    ObservableValue<String> title() {
        return round.map(number -> isMatch
                ? words.format("replay.title.round", number.intValue() + 1, rounds.size())
                : words.format(
                        "replay.title",
                        rounds.get(number.intValue())
                                .setup()
                                .kind()
                                .title()
                                .map(words::format)
                                .orElse(phrases.title(setup.category()))));
    }

    String details() {
        return byline.orElse(isExpedition ? words.get("expedition.title") : phrases.subtitle(setup.category()));
    }

    ObservableValue<Set<TwistType>> twists() {
        return round.map(number -> rounds.get(number.intValue()).setup().namedTwists());
    }

    String inWords(Set<TwistType> twists) {
        return phrases.twists(twists);
    }

    /** Returns what leads to the next round or room. It is empty for a single run, which can be raced instead. */
    Optional<String> nextLabel() {
        return nextKey().map(words::get);
    }

    LiveBoard board() {
        return board;
    }

    ObservableValue<String> speedLabel() {
        return speed.factorProperty().map(factor -> words.format("replay.speed", factor));
    }

    /** Returns where along the replay each apple was eaten, from 0 to 1. */
    ObservableValue<List<Double>> applePositions() {
        return index.map(it -> it.apples().stream().map(this::positionOf).toList());
    }

    void changeSpeed(int by) {
        speed.change(by);
    }

    /** Starts or pauses playback. At the end of the replay, playback starts again from the beginning. */
    void togglePlaying() {
        playing = !playing;
        if (playing && step() == lastStep()) {
            seek(0);
        }
        requestFrame();
    }

    void seekToPosition(double position) {
        jumpTo((int) Math.round(position * lastStep()));
    }

    /** Opens the next round, or the first round after the last. */
    void nextRound() {
        show(selectRound((round.get() + 1) % rounds.size()));
    }

    void race() {
        onRace.accept(Challenge.against(rounds.get(0), player));
    }

    void copyCode() {
        CodeSharing.copy(rounds.get(0), player, words, notifier);
    }

    void saveAs() {
        String name = isMatch
                ? "match"
                : isExpedition
                        ? "expedition"
                        : Integer.toString(rounds.get(0).end().score());
        dialogs.save(words.get("replay.save"), "snake-" + name + ".json")
                .ifPresent(file -> tasks.awaitSave(
                        records.export(file, rounds),
                        saved -> notifier.inform(words.format("file.saved", saved.getFileName()))));
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return new SimpleObjectProperty<>(MusicCue.WORLD);
    }

    @Override
    public void onInactive() {
        playing = false;
        session.pause();
        requestFrame();
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.on(ScreenCommand.TOGGLE, this::togglePlaying).label("replay.play");
        table.on(ScreenCommand.CONFIRM, this::togglePlaying);
        table.on(
                        List.of(ScreenCommand.LEFT, ScreenCommand.RIGHT),
                        arrow -> jumpTo(step() + arrow.direction().orElseThrow().dx()))
                .repeating()
                .label("hint.step");
        speed.addCommands(table);
        table.on(ScreenCommand.GO_TO_START, () -> jumpTo(0));
        table.on(ScreenCommand.GO_TO_END, () -> jumpTo(lastStep()));
        table.on(
                        ScreenCommand.PAGE_UP,
                        () -> jumpTo(
                                appleSteps().filter(apple -> apple < step()).reduce(0, Math::max)))
                .repeating();
        table.on(
                        ScreenCommand.PAGE_DOWN,
                        () -> jumpTo(
                                appleSteps().filter(apple -> apple > step()).reduce(lastStep(), Math::min)))
                .repeating();
        table.on(ScreenCommand.COPY_CODE, this::copyCode);
        if (nextKey().isPresent()) {
            table.on(ScreenCommand.NEXT_ROUND, this::nextRound).label(nextKey().get());
        } else {
            if (!board.isLarge()) {
                table.hint("hint.apple", ScreenCommand.PAGE_DOWN);
            }
            table.on(ScreenCommand.RACE, this::race).label("replay.race");
        }
        board.addCommands(table);
        table.on(ScreenCommand.SAVE_AS, this::saveAs).label("hint.save");
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected boolean onFrame(long now) {
        session.setRunning(playing && seekTarget.isEmpty(), now);
        session.setSpeed(speed.factor());
        board.advance(session, now);
        GameView game = session.game();

        boolean hasEnded = seekTarget.isEmpty() && (game.status() != Status.PLAYING || game.steps() >= lastStep());
        if (playing && hasEnded && session.progress() == 1) {
            if (round.get() + 1 == rounds.size()) {
                playing = false;
            } else if (!board.isAnimating()) {
                nextRound();
                return true;
            }
        }
        publish(game);
        return playing || board.isAnimating() || (hasEnded && session.phase() == Phase.OVER && session.progress() < 1);
    }

    @Override
    protected void onClose() {
        seeks.cancelAll();
    }

    private void publish(GameView game) {
        int decided = game.status() == Status.PLAYING ? round.get() : round.get() + 1;
        seats.set(SeatScore.all(
                words, setup, game, board.scores(), new Match(rounds.subList(0, decided)), look.getValue()));
        hud.set(new Hud(
                board.scores().get(0).toString(),
                phrases.time(game.millis()),
                game.steps() + " / " + lastStep(),
                positionOf(step()),
                words.get(playing ? "replay.pause" : "replay.play")));
    }

    /** Makes a round the one that is played, and returns its game at the start. */
    private Game selectRound(int number) {
        seeks.cancelAll();
        round.set(number);
        index.set(checked.isEmpty() ? ReplayIndex.unchecked(rounds.get(number)) : checked.get(number));
        playing = true;
        return index.get().snapshots().get(0).copy();
    }

    private void show(Game game) {
        seekTarget = OptionalInt.empty();
        session = new GameSession(game, index.get().sources());
        board.begin(game);
        board.dress(rounds.get(round.get()).setup(), words);
        session.setRunning(playing, now());
        requestFrame();
    }

    private void jumpTo(int target) {
        playing = false;
        seek(target);
    }

    /** Starts to seek a step in the background, and cancels any earlier seek. */
    private void seek(int target) {
        int step = Math.max(0, Math.min(lastStep(), target));
        ReplayIndex searched = index.get();
        seekTarget = OptionalInt.of(step);
        seeks.cancelAll();
        seeks.run(() -> searched.seek(step), this::show);
        requestFrame();
    }

    private List<ReplayIndex> indexAllRounds() throws InterruptedException {
        var indexes = new ArrayList<ReplayIndex>();
        for (Replay replay : rounds) {
            indexes.add(ReplayIndex.of(replay));
        }
        return indexes;
    }

    private void takeIndexes(List<ReplayIndex> indexes) {
        checked = indexes;
        index.set(indexes.get(round.get()));
        seekTarget.ifPresent(this::seek);
        requestFrame();
        List<String> differences =
                indexes.stream().flatMap(it -> it.differences().stream()).toList();
        if (!differences.isEmpty()) {
            notifier.warn(words.format("replay.warning", phrases.differences(differences)));
        }
    }

    /** Returns the step that is shown, or that is being sought. */
    private int step() {
        return seekTarget.orElse(session.game().steps());
    }

    private int lastStep() {
        return index.get().steps();
    }

    private Stream<Integer> appleSteps() {
        return index.get().apples().stream();
    }

    private double positionOf(int step) {
        return (double) step / Math.max(1, lastStep());
    }

    private Optional<String> nextKey() {
        return Optional.of(isMatch ? "replay.round" : "replay.room").filter(any -> isMatch || isExpedition);
    }
}
