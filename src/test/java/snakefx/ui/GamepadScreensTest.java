package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.match.MatchKind;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.SnakeView;
import snakefx.input.Device;
import snakefx.player.Lineup;
import snakefx.replay.Playback;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.ui.app.Router;
import snakefx.ui.gamepad.GamepadEvent;
import snakefx.ui.gamepad.SdlGamepads;

/** Virtual gamepads, through the real SDL. */
class GamepadScreensTest extends WindowTest {
    private final BlockingQueue<GamepadEvent> events = new LinkedBlockingQueue<>();
    private Thread polling;

    @BeforeEach
    void startSdl() {
        polling = SdlGamepads.start(events::add);
        assertThat(next()).isEqualTo(new GamepadEvent.Started(true));
    }

    @AfterEach
    void stopSdl() throws InterruptedException {
        polling.interrupt();
        polling.join();
    }

    @Test
    void twoGamepadsTakeSeatsAndSteerAndABotStandsInForOneThatIsPulled() throws StorageException {
        open(it -> {
            profile.settings()
                    .change(old -> old.withLineup(Lineup.EMPTY
                            .withKind(MatchKind.LAST)
                            .withOptions(Setup.of(Mode.CLASSIC).withSeed(1), 1)));
            it.versus();
        });
        var first = new VirtualGamepad();
        var second = new VirtualGamepad();

        second.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
        first.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT);
        assertThat(shown()).containsSubsequence("Gamepad 2", "Ready", "Gamepad 1", "Ready");
        first.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_START);
        pass(1, 2100, 135);
        second.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP);
        first.tilt(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY);
        pass(135);

        first.pull();
        assertThat(shown()).contains("Paused", "Player 2 (bot)");
        second.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_START);
        pass(2100);
        steps(12, 135);
        settle();

        assertThat(text("#outcome")).isEqualTo("Player 2 takes the round");
        var matches = new DataFolder(folder).matches();
        var round =
                new Playback(matches.read(matches.ids().get(0)).match().rounds().get(0));
        round.runTo(3);
        assertThat(round.game().snakes()).extracting(SnakeView::heading).containsExactly(Direction.UP, Direction.DOWN);
    }

    @Test
    void aGamepadAloneLeadsFromHomeThroughAGameAndBack() throws StorageException {
        open(Router::home);
        var gamepad = new VirtualGamepad();

        gamepad.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN);
        gamepad.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP);
        assertThat(shown()).contains("(A)").doesNotContain("Enter");
        gamepad.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
        gamepad.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
        steps(20, 135);
        pass(2000, 300);
        assertThat(storedRuns()).hasSize(1);
        gamepad.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST);
        assertThat(shown()).contains("Quit");

        press(KeyCode.DOWN);
        assertThat(shown()).contains("Enter").doesNotContain("(A)");
    }

    @Test
    void theHintsNameTheButtonsOfTheGamepadInUse() {
        open(Router::home);
        var playStation = new VirtualGamepad(0x054c, 0x0ce6);
        deliverNext();
        var nintendo = new VirtualGamepad(0x057e, 0x2009);
        deliverNext();

        playStation.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN);
        assertThat(shown()).containsSubsequence("(×)", "Open");

        nintendo.tap(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP);
        assertThat(shown()).containsSubsequence("(B)", "Open");
        assertThat(SDLHints.SDL_GetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS))
                .isEqualTo("auto");
    }

    @Test
    void aFifthGamepadTakesThePlaceOfOneThatIsPulled() {
        open(Router::home);
        List<VirtualGamepad> four =
                Stream.generate(VirtualGamepad::new).limit(4).toList();
        new VirtualGamepad(0, 0);

        four.get(1).pull();

        assertThat(next()).isEqualTo(new GamepadEvent.Attached(Device.GAMEPADS.get(1), true));
    }

    @Test
    void theSettingsSayWhenSdlCannotLoad() {
        open(Router::settings);
        assertThat(shown()).noneMatch(text -> text.contains("SDL"));

        window.handle(new GamepadEvent.Started(false));
        settle();

        assertThat(shown()).anyMatch(text -> text.contains("SDL"));
    }

    private GamepadEvent next() {
        return Assertions.assertTimeoutPreemptively(Duration.ofSeconds(10), events::take);
    }

    private void deliverNext() {
        window.handle(next());
        settle();
    }

    private final class VirtualGamepad {
        private final int id;
        private final long joystick;

        VirtualGamepad() {
            this(0, 0);
            deliverNext();
        }

        VirtualGamepad(int vendor, int product) {
            try (var description = SDL_VirtualJoystickDesc.calloc()) {
                id = SDLJoystick.SDL_AttachVirtualJoystick(description
                        .version(SDL_VirtualJoystickDesc.SIZEOF)
                        .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                        .vendor_id((short) vendor)
                        .product_id((short) product)
                        .naxes((short) 2)
                        .nbuttons((short) 15));
            }
            joystick = SDLJoystick.SDL_OpenJoystick(id);
        }

        /** The window gets the press and the release together, because a button that is held repeats in real time. */
        void tap(int button) {
            SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, true);
            GamepadEvent press = next();
            SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, false);
            GamepadEvent release = next();
            robot.interact(() -> List.of(press, release).forEach(window::handle));
            settle();
        }

        void tilt(int axis) {
            SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, axis, Short.MAX_VALUE);
            deliverNext();
        }

        void pull() {
            SDLJoystick.SDL_DetachVirtualJoystick(id);
            GamepadEvent event;
            do {
                event = next();
                window.handle(event);
            } while (!(event instanceof GamepadEvent.Attached));
            settle();
        }
    }
}
