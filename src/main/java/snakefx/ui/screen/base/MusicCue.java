package snakefx.ui.screen.base;

/** The music that a screen asks for. */
public enum MusicCue {
    MENU,
    /** The music of the screen's world. */
    WORLD,
    /** The music of the screen's world, more quietly. */
    PAUSE
}
