package snakefx.ui.audio;

/** Where sounds go, at a loudness from 0 to 1. It never makes its caller wait. */
public interface SoundOutput {
    void play(Sound sound, double loudness);
}
