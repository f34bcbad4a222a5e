package snakefx.ui.audio;

import snakefx.content.look.Theme;

/** A loop of music. The build makes the file {@code music/<id>.wav} for each. */
public record Music(String id) {
    public static final Music MENU = new Music("menu");

    /** Returns a world's own loop, or the menus' loop for a plain theme. */
    public static Music of(Theme theme) {
        return theme.isWorld() ? new Music(theme.id()) : MENU;
    }
}
