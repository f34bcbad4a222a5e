package snakefx.ui.app;

import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.SoundOutput;
import snakefx.ui.audio.Speaker;

/** Plays sounds at the volume that the player has set. */
record SettingsSpeaker(SoundOutput output, Store<Settings> settings) implements Speaker {
    @Override
    public void play(Sound sound) {
        double loudness = settings.value().loudness();
        if (loudness > 0) {
            output.play(sound, loudness);
        }
    }

    @Override
    public boolean hasDevice() {
        return output.hasDevice();
    }
}
