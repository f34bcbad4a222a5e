package snakefx.ui.audio;

/** Plays a sound without making its caller wait. */
public interface Speaker {
    void play(Sound sound);
}
