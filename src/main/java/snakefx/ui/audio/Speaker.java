package snakefx.ui.audio;

/** Plays a sound without making its caller wait. */
public interface Speaker {
    void play(Sound sound);

    /** Returns whether there is an audio device. It may take a while to find that out. */
    default boolean hasDevice() {
        return true;
    }
}
