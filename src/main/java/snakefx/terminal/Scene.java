package snakefx.terminal;

import snakefx.engine.grid.Size;

/** A state of terminal play. Keys and time lead to the same one, or to the next. */
sealed interface Scene permits PlayScene, ResultScene {
    Scene press(Key key, long now);

    Scene advance(Size terminal, long now);

    Page page(Size terminal);

    /** Whether letters are text just now, and not commands. */
    default boolean typing() {
        return false;
    }

    /** The player has quit. */
    default void leave() {}
}
