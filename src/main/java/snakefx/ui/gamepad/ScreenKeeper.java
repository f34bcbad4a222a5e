package snakefx.ui.gamepad;

import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLVideo;

/**
 * Holds off the screensaver while a gamepad is in use, which the system does not count as activity. SDL does that only
 * with its video subsystem, which on macOS needs the thread that JavaFX has.
 */
final class ScreenKeeper {
    private static final boolean CAN_START_VIDEO =
            !System.getProperty("os.name").startsWith("Mac");
    private static final long AWAKE_FOR = TimeUnit.MINUTES.toNanos(2);

    private boolean hasTriedVideo;
    private OptionalLong lastPress = OptionalLong.empty();

    void keepAwake(long now) {
        lastPress = OptionalLong.of(now);
    }

    void advance(long now) {
        if (lastPress.isEmpty() || !CAN_START_VIDEO) {
            return;
        }
        if (!hasTriedVideo) {
            hasTriedVideo = true;
            // These are the systems that JavaFX uses. Looking for Wayland can print an error.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_VIDEO_DRIVER, "x11,windows");
            SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_VIDEO);
        }
        if (now - lastPress.getAsLong() < AWAKE_FOR) {
            SDLVideo.SDL_DisableScreenSaver();
        } else {
            SDLVideo.SDL_EnableScreenSaver();
            lastPress = OptionalLong.empty();
        }
    }
}
