package snakefx.ui.audio;

/** Plays sounds at a loudness from 0 to 1, without making its caller wait. */
public interface SoundOutput {
    void play(Sound sound, double loudness);

    /** Returns whether there is an audio device. It may take a while to find that out. */
    default boolean hasDevice() {
        return true;
    }
}
