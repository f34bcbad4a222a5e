package snakefx.ui.audio;

/** Plays one loop of music at a time, without making its caller wait. */
public interface MusicOutput {
    /**
     * Fades to this loop at a loudness from 0 to 1. At 0 the music is silent and keeps its place. A call that repeats
     * the last one changes nothing.
     */
    void play(Music music, double loudness);
}
