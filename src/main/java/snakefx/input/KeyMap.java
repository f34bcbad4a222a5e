package snakefx.input;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The key of each action, by its name: a character of any script, or a word such as {@code Space}. No two actions share
 * one. The arrows steer, and P pauses, for as long as nothing else is bound to them.
 */
public record KeyMap(Map<GameCommand, String> keys) {
    private static final Pattern ARROW = Pattern.compile("Up|Left|Down|Right");

    /** Enter, Esc, Tab and F11 are left to the menus. */
    private static final Pattern OTHER = Pattern.compile("""
            [^\\p{C}\\p{Z}\\p{Ll}]|Space|Backspace|Insert|Delete|Home|End|Page (Up|Down)|Numpad \\d|F([1-9]|10|12)\
            |Comma|Period|Slash|Back (Slash|Quote)|Semicolon|Quote|Minus|Plus|Equals|Less|(Open|Close) Bracket\
            |Add|Subtract|Multiply|Divide|Decimal""");

    public static final KeyMap USUAL = new KeyMap(
            Stream.of(GameCommand.values()).collect(Collectors.toMap(action -> action, GameCommand::usualKey)));

    public KeyMap {
        keys = Map.copyOf(keys);
    }

    /** Takes what it can of some bindings. One that cannot be, or that clashes with another, keeps its usual key. */
    public static KeyMap of(Map<GameCommand, String> wanted) {
        var keys = new EnumMap<>(USUAL.keys);
        wanted.forEach((action, key) -> keys.put(action, allows(action, key) ? key : action.usualKey()));
        // Each round frees one clash, and may take a key from under another.
        for (int round = 0; round < keys.size(); round++) {
            keys.entrySet().stream()
                    .filter(entry -> !entry.getValue().equals(entry.getKey().usualKey()))
                    .filter(entry -> Collections.frequency(keys.values(), entry.getValue()) > 1)
                    .findFirst()
                    .ifPresent(entry -> entry.setValue(entry.getKey().usualKey()));
        }
        return new KeyMap(keys);
    }

    /** The arrows move through menus, so they can only steer. */
    public static boolean allows(GameCommand action, String key) {
        return ARROW.matcher(key).matches()
                ? action.direction().isPresent()
                : OTHER.matcher(key).matches();
    }

    public String key(GameCommand action) {
        return keys.getOrDefault(action, action.usualKey());
    }

    /** The action that is bound to a key. */
    public Optional<GameCommand> holder(String key) {
        return Stream.of(GameCommand.values())
                .filter(action -> key(action).equals(key))
                .findFirst();
    }

    /** What a key does in a game. */
    public Optional<GameCommand> action(String key) {
        return holder(key)
                .or(() -> USUAL.holder(key).filter(GameCommand.SECOND_SET::contains))
                .or(() -> Optional.of(GameCommand.PAUSE).filter(pause -> key.equals("P")));
    }

    public KeyMap with(GameCommand action, String key) {
        var changed = new EnumMap<>(keys);
        changed.put(action, key);
        return of(changed);
    }
}
