package snakefx.ui.audio;

/** Plays sounds at a loudness from 0 to 1, without making its caller wait. */
public interface SoundOutput {
    void play(Sound sound, double loudness);
}
