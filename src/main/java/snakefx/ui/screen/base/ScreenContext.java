package snakefx.ui.screen.base;

import java.util.Locale;
import java.util.function.LongSupplier;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.text.Words;
import snakefx.ui.audio.Speaker;

/**
 * The services that every screen gets. Anything else that a screen needs is a parameter of its view model's
 * constructor.
 *
 * @param system the system's locale
 * @param nanos the steady clock that paces play and animation
 */
public record ScreenContext(
        Locale system,
        Store<Settings> settings,
        Notifier notifier,
        Speaker speaker,
        Gamepads gamepads,
        LongSupplier nanos) {
    /** Returns the words of the language that is set now. A screen keeps those that it was opened with. */
    public Words words() {
        return Words.of(settings.value().language(), system);
    }
}
