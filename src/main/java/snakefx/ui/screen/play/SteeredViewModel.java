package snakefx.ui.screen.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import snakefx.content.Setup;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.Device;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.session.DashHold;
import snakefx.session.Phase;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.LiveBoard;

/** A screen on which people steer snakes: its board, the cards before it, the steering and the pause. */
public abstract sealed class SteeredViewModel extends ViewModel permits PlayViewModel, MatchViewModel {
    final LiveBoard board;
    final Introductions introductions;
    final Reminders reminders;
    final MouseSteering mouse = new MouseSteering();
    final ObjectProperty<Phase> phase = new SimpleObjectProperty<>();

    /** The number of the countdown before play, or 0. */
    final IntegerProperty count = new SimpleIntegerProperty();

    /** Where the pause menu stands, which is on the half of the window that a lone player's head is not on. */
    final ObjectProperty<Pos> pausePosition = new SimpleObjectProperty<>(Pos.CENTER);

    final ObservableValue<Boolean> isPaused =
            phase.map(it -> it == Phase.PAUSED).orElse(false);
    private final ObservableValue<BoardLook> look;
    private final LocalSeats seats;
    private final Map<Integer, DashHold> dashes = new HashMap<>();

    /** Creates the screen. A game that {@code canWait} begins with a card for each twist that is new to the player. */
    SteeredViewModel(ScreenContext context, Setup setup, GameView game, LocalSeats seats, boolean canWait) {
        super(context);
        this.seats = seats;
        if (game.usesDashKey()) {
            seats.devices().keySet().forEach(seat -> dashes.put(seat, new DashHold()));
        }
        // A key that is let go during the pause goes unseen.
        isPaused.subscribe(any -> dashes.values().forEach(DashHold::release));
        look = lookIn(setup.theme()).map(it -> it.withSkinsOf(setup));
        board = new LiveBoard(game, look, speaker);
        board.dress(setup, words);
        seats.only().ifPresent(board::follow);
        List<TwistNote> notes = TwistNote.allOf(setup, words);
        introductions = new Introductions(canWait ? notes : List.of(), context.settings());
        reminders = new Reminders(notes, words);
        commandsDependOn(phase, isPaused, settings(), introductions.card());
        commandsDependOn(board.state());
        introductions.card().subscribe(card -> requestFrame());
        settings().subscribe(any -> requestFrame());
    }

    abstract GameView game();

    abstract void steer(int seat, Input key);

    abstract void togglePause();

    abstract void restart();

    boolean canRestart() {
        return true;
    }

    /** Returns whether the snakes can be seen, so that steering means something. */
    boolean takesSteering() {
        return true;
    }

    abstract void openSettings();

    /** Leaves the game from the pause menu. */
    abstract void leave();

    /** Adds the screen's own commands. They come after those of a card, of the pause menu or of the steering. */
    abstract void addOwnCommands(CommandTable table);

    /** Lets time pass in the game, draws it, and returns whether it needs another frame. */
    abstract boolean advance(long now);

    @Override
    public final ObservableValue<BoardLook> look() {
        return look;
    }

    @Override
    public final ObservableValue<MusicCue> music() {
        return isPaused.map(paused -> paused ? MusicCue.PAUSE : MusicCue.WORLD);
    }

    @Override
    public final boolean allowsAnnouncements() {
        return false;
    }

    @Override
    public final boolean allowsCodes() {
        return false;
    }

    @Override
    protected final void addCommands(CommandTable table) {
        if (introductions.isShowing()) {
            introductions.addCommands(table);
        } else if (isPaused.getValue()) {
            table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            table.hint("hint.confirm", ScreenCommand.CONFIRM);
            reminders.addCommands(table);
            table.hint("pause.resume", GameCommand.PAUSE);
        } else if (takesSteering()) {
            seats.devices().forEach((seat, device) -> addSteering(seat, device, table));
        }
        addOwnCommands(table);
        if (!introductions.isShowing() && seats.only().isPresent()) {
            board.addCommands(table);
        }
    }

    @Override
    protected final boolean onFrame(long now) {
        introductions.advance(look, now);
        seats.only()
                .filter(any -> isOn(Option.MOUSE_STEERING) && phase.get().isMoving() && takesSteering())
                .ifPresent(seat -> mouse.turn(game(), seat).ifPresent(turn -> steer(seat, turn)));
        if (phase.get().isMoving()) {
            dashes.forEach((seat, hold) -> hold.inputFor(game(), seat).ifPresent(key -> steer(seat, key)));
        }
        boolean goesOn = advance(now);
        board.frame()
                .getValue()
                .playerHead()
                .filter(any -> isPaused.getValue() && seats.only().isPresent())
                .ifPresent(head -> pausePosition.set(
                        2 * head.x() < game().board().size().width() ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT));
        return goesOn || (introductions.isShowing() && look.getValue().hasEffects());
    }

    /** Returns the commands to name to a single player: the main set if they have changed it, or else the arrows. */
    final List<GameCommand> steeringKeys() {
        KeyMap keys = settings().getValue().keys();
        boolean isUsual = GameCommand.MAIN_SET.stream()
                .allMatch(command -> keys.key(command).equals(KeyMap.DEFAULT.key(command)));
        List<GameCommand> set = isUsual ? GameCommand.ALTERNATE_SET : GameCommand.MAIN_SET;
        return isOn(Option.TWO_KEYS) ? List.of(set.get(1), set.get(3)) : set;
    }

    /** Lets the mouse's left button dash for a person who plays alone at this computer. */
    final void holdMouseButton(boolean isDown) {
        seats.only().map(dashes::get).ifPresent(hold -> {
            if (isDown && phase.get().isMoving()) {
                hold.press(game(), 1);
            } else {
                hold.release();
            }
        });
    }

    /** A person who plays alone at this computer may steer with any keys or gamepad. */
    private void addSteering(int seat, Optional<Device> device, CommandTable table) {
        Consumer<Command> press = command -> {
            Direction key = command.direction().orElseThrow();
            mouse.release();
            steer(
                    seat,
                    isOn(Option.TWO_KEYS)
                            ? relative(key, game().snakes().get(seat).lastHeading())
                            : key);
        };
        device.ifPresent(it -> table.on(it.steering(), press));
        if (seats.only().isPresent()) {
            table.on(ScreenCommand.SOLO_STEERING, press);
            table.hint("hint.steer", steeringKeys());
        }
        Optional.ofNullable(dashes.get(seat)).ifPresent(hold -> {
            var keys = new ArrayList<Command>();
            device.ifPresent(it -> keys.add(it.gives(ScreenCommand.DASH)));
            if (seats.only().isPresent() || device.equals(Optional.of(Device.FIRST_KEYS))) {
                keys.add(GameCommand.DASH);
            }
            table.on(keys, key -> hold.press(game(), 1)).onRelease(hold::release);
            seats.only().ifPresent(any -> table.hint("hint.dash", GameCommand.DASH));
        });
    }

    /**
     * Returns the direction for a key in two-key steering. Up and down keep straight on, which starts a game and is
     * otherwise no turn.
     */
    private static Direction relative(Direction key, Direction heading) {
        return switch (key) {
            case RIGHT -> heading.clockwise();
            case LEFT -> heading.counterclockwise();
            case UP, DOWN -> heading;
        };
    }
}
