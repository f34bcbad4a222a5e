package snakefx.ui.screen;

import java.util.function.LongSupplier;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.text.Words;
import snakefx.ui.audio.Speaker;

/**
 * The services that every screen gets. Anything else that a screen needs is a parameter of its view model's
 * constructor.
 *
 * @param nanos the steady clock that paces play and animation
 */
public record ScreenContext(
        Words words,
        Store<Settings> settings,
        Notifier notifier,
        Speaker speaker,
        Gamepads gamepads,
        LongSupplier nanos) {}
