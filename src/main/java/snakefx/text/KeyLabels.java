package snakefx.text;

import java.util.List;
import java.util.Map;
import snakefx.input.Command;
import snakefx.input.KeyMap;

/** Names the keys of commands as the player has bound them. */
public record KeyLabels(Words words, KeyMap keys) {
    private static final Map<String, String> SIGNS =
            Map.of("Up", "↑", "Left", "←", "Down", "↓", "Right", "→", "Plus", "+", "Minus", "−", "Page Down", "PgDn");

    public static String ofKey(String name) {
        return SIGNS.getOrDefault(name, name);
    }

    public String of(Command command) {
        return ofKey(keys.keyFor(command));
    }

    /** Names a group of commands, such as "WASD", "↑↓" or "Arrows". */
    public String of(List<? extends Command> commands) {
        List<String> names = commands.stream().map(this::of).toList();
        if (names.equals(List.of("↑", "←", "↓", "→"))) {
            return words.get("keys.arrows");
        }
        String separator = names.contains("+") ? " " : "";
        return String.join(names.stream().allMatch(name -> name.length() == 1) ? separator : ", ", names);
    }
}
