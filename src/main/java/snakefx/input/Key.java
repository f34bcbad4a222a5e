package snakefx.input;

import java.util.Set;

/**
 * A key that was pressed, in the window or in a terminal.
 *
 * @param name the key's name in the settings: a capital letter of any script, or a word such as {@code Space}
 * @param englishName the name of the matching key of an English keyboard, which mostly equals {@code name}
 * @param text what the key types, which may be nothing
 * @param withShortcut whether Ctrl was held, or Cmd on macOS
 */
public record Key(String name, String englishName, String text, boolean withShortcut, boolean withShift) {
    private static final Set<String> NEVER_TEXT = Set.of("Enter", "Esc", "Tab", "Up", "Down", "F11");

    /** Returns a key that types nothing, with no other key held. */
    public static Key named(String name) {
        return new Key(name, name, "", false, false);
    }

    /** Returns whether a text field that has the focus takes this key, which then gives no command. */
    public boolean editsText() {
        return !withShortcut && !NEVER_TEXT.contains(name);
    }
}
