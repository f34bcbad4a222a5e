package snakefx.ui.gamepad;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_Event;
import snakefx.common.DaemonThreads;
import snakefx.input.Device;

/** Loads SDL and polls its gamepads, on a thread of its own. Up to four are used, numbered as they are plugged in. */
public final class SdlGamepads {
    private static final int POLL_MILLIS = 8;
    private static final int POLL_MILLIS_WITH_NONE = 400;

    private final Consumer<GamepadEvent> listener;

    /** The gamepads that are open, by SDL's ids. */
    private final Map<Integer, Gamepad> open = new HashMap<>();

    /** The gamepads beyond the fourth, which wait for a place. */
    private final Deque<Integer> spare = new ArrayDeque<>();

    private final ScreenKeeper screen = new ScreenKeeper();

    private SdlGamepads(Consumer<GamepadEvent> listener) {
        this.listener = event -> {
            if (event instanceof GamepadEvent.Button) {
                screen.keepAwake(System.nanoTime());
            }
            listener.accept(event);
        };
    }

    /** Starts the thread, which calls the listener, and ends when it is interrupted. */
    public static Thread start(Consumer<GamepadEvent> listener) {
        Thread thread = DaemonThreads.create("snakefx-gamepads", () -> new SdlGamepads(listener).run());
        thread.start();
        return thread;
    }

    private void run() {
        boolean works = startSdl();
        listener.accept(new GamepadEvent.Started(works));
        if (!works) {
            return;
        }
        try (SDL_Event event = SDL_Event.calloc()) {
            while (!Thread.currentThread().isInterrupted()) {
                while (SDLEvents.SDL_PollEvent(event)) {
                    handle(event);
                }
                screen.advance(System.nanoTime());
                LockSupport.parkNanos(
                        TimeUnit.MILLISECONDS.toNanos(open.isEmpty() ? POLL_MILLIS_WITH_NONE : POLL_MILLIS));
            }
        }
        SDLInit.SDL_Quit();
    }

    private static boolean startSdl() {
        try {
            // SDL has no window here, so it would take every event for one in the background.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            // Otherwise SDL switches a PlayStation gamepad to a mode in which other programs cannot use it.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
            return SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD);
        } catch (LinkageError noLibrary) {
            return false;
        }
    }

    private void handle(SDL_Event event) {
        switch (event.type()) {
            case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> attach(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> detach(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
                find(event.gbutton().which())
                        .ifPresent(gamepad -> gamepad.onButton(
                                event.gbutton().button(), event.gbutton().down()));
            case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION ->
                find(event.gaxis().which()).ifPresent(Gamepad::readAxes);
            default -> {}
        }
    }

    private Optional<Gamepad> find(int id) {
        return Optional.ofNullable(open.get(id));
    }

    private void attach(int id) {
        Optional<Device> free = Device.GAMEPADS.stream()
                .filter(device -> open.values().stream().noneMatch(gamepad -> gamepad.device() == device))
                .findFirst();
        if (free.isEmpty()) {
            spare.add(id);
        }
        long handle = free.isPresent() && !open.containsKey(id) ? SDLGamepad.SDL_OpenGamepad(id) : 0;
        if (handle != 0) {
            open.put(id, new Gamepad(free.orElseThrow(), handle, listener));
            listener.accept(new GamepadEvent.Attached(free.orElseThrow(), true));
        }
    }

    private void detach(int id) {
        spare.remove(id);
        Gamepad gamepad = open.remove(id);
        if (gamepad != null) {
            gamepad.close();
            listener.accept(new GamepadEvent.Attached(gamepad.device(), false));
            Optional.ofNullable(spare.poll()).ifPresent(this::attach);
        }
    }
}
