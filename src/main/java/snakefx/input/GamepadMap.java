package snakefx.input;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns a gamepad's buttons into the commands of one screen. The pad, south, east and Start mean the same everywhere.
 * The other buttons go to the screen's remaining hints in their order, so every hint has a button.
 */
public final class GamepadMap {
    /** These are of no use without a keyboard, or the pad does their job. */
    private static final Set<Command> KEYBOARD_ONLY =
            Set.of(ScreenCommand.PASTE, ScreenCommand.NEXT_FIELD, ScreenCommand.CHANGE_NAME, ScreenCommand.FULL_SCREEN);

    private final Map<GamepadButton, List<Command>> bound = new EnumMap<>(GamepadButton.class);

    public GamepadMap(CommandTable table) {
        for (int i = 0; i < GamepadButton.PAD.size(); i++) {
            bound.put(
                    GamepadButton.PAD.get(i),
                    List.of(
                            GameCommand.ALTERNATE_SET.get(i),
                            GameCommand.MAIN_SET.get(i),
                            ScreenCommand.ARROWS.get(i)));
        }
        boolean screenToggles = table.find(List.of(ScreenCommand.TOGGLE)).isPresent();
        bound.put(
                GamepadButton.SOUTH,
                Stream.<Command>of(ScreenCommand.CONFIRM, ScreenCommand.TOGGLE, GameCommand.DASH, ScreenCommand.DASH)
                        .filter(command -> !screenToggles || command != ScreenCommand.TOGGLE)
                        .toList());
        bound.put(GamepadButton.EAST, List.of(ScreenCommand.BACK));
        bound.put(GamepadButton.START, List.of(GameCommand.PAUSE, ScreenCommand.PLAY));
        Iterator<GamepadButton> spare = Stream.of(GamepadButton.values())
                .filter(button -> !bound.containsKey(button))
                .toList()
                .iterator();
        for (CommandTable.Hint hint : table.hints()) {
            for (Command command : hint.commands()) {
                if (spare.hasNext()
                        && buttonFor(command).isEmpty()
                        && !KEYBOARD_ONLY.contains(command)
                        && !(command instanceof DeviceCommand)) {
                    bound.put(spare.next(), List.of(command));
                }
            }
        }
    }

    /** Returns every command that a button may stand for, the most specific first. */
    public List<Command> commands(Device gamepad, GamepadButton button) {
        List<Command> general = bound.getOrDefault(button, List.of());
        Stream<Command> own = general.stream()
                .filter(command -> ScreenCommand.ARROWS.contains(command)
                        || command == ScreenCommand.CONFIRM
                        || command == ScreenCommand.BACK
                        || command == ScreenCommand.DASH)
                .map(command -> gamepad.gives((ScreenCommand) command));
        return Stream.concat(own, general.stream()).toList();
    }

    public Optional<GamepadButton> buttonFor(Command command) {
        Command general = command instanceof DeviceCommand own && own.device().isGamepad() ? own.meaning() : command;
        return bound.entrySet().stream()
                .filter(entry -> entry.getValue().contains(general))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
