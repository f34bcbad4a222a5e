package snakefx.text;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.input.Command;
import snakefx.input.Device;
import snakefx.input.GamepadButton;
import snakefx.input.GamepadMap;
import snakefx.input.KeyMap;

/** Names the keys of commands as the player has bound them. */
public record KeyLabels(Words words, KeyMap keys) {
    private static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

    private static final Map<String, String> SIGNS =
            Map.of("Up", "↑", "Left", "←", "Down", "↓", "Right", "→", "Plus", "+", "Minus", "−", "Page Down", "PgDn");

    /** Returns the name of the key that is held for a shortcut. */
    public static String shortcut(Words words) {
        return IS_MAC ? "Cmd" : words.get("key.Ctrl");
    }

    /** Names a key, such as "Space" or "Ctrl+Z", as it is printed on a keyboard of the player's language. */
    public String ofKey(String name) {
        return Stream.of(name.split("(?<=Ctrl|Shift)\\+"))
                .map(part -> part.equals("Ctrl")
                        ? shortcut(words)
                        : words.find("key." + part).orElse(SIGNS.getOrDefault(part, part)))
                .collect(Collectors.joining("+"));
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

    /** Names the gamepad's buttons for a group of commands. The result is empty if none has a button. */
    public static String ofButtons(
            List<? extends Command> commands, GamepadMap map, Map<GamepadButton, String> labels, Words words) {
        List<GamepadButton> buttons = commands.stream()
                .flatMap(command -> map.buttonFor(command).stream())
                .distinct()
                .toList();
        return buttons.containsAll(GamepadButton.PAD)
                ? words.get("button.pad")
                : buttons.stream()
                        .map(button -> labels.containsKey(button)
                                ? words.get("button.label." + labels.get(button))
                                : words.get("button", button))
                        .collect(Collectors.joining(" "));
    }

    /** Names a device, such as "WASD" or "Gamepad 1". */
    public String of(Device device) {
        return device.isGamepad() || device == Device.KEYPAD ? words.get("device", device) : of(device.steering());
    }
}
