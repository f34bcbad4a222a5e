package snakefx.input;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns keys into commands. It holds the key that the player chose for each {@link GameCommand}, by its name. No two of
 * those share a key.
 */
public record KeyMap(Map<GameCommand, String> keys) {
    private static final Pattern ARROW = Pattern.compile("Up|Left|Down|Right");

    /** The names of the other keys that can be bound. Enter, Esc, Tab and F11 are left to the menus. */
    private static final Pattern OTHER_BINDABLE = Pattern.compile("""
            [^\\p{C}\\p{Z}\\p{Ll}]|Space|Backspace|Insert|Delete|Home|End|Page (Up|Down)|Numpad \\d|F([1-9]|10|12)\
            |Comma|Period|Slash|Back (Slash|Quote)|Semicolon|Quote|Minus|Plus|Equals|Less|(Open|Close) Bracket\
            |Add|Subtract|Multiply|Divide|Decimal""");

    /** These keys also work, for as long as nothing is bound to them. Z and Q lie at W and A on a French keyboard. */
    private static final Map<String, Command> FALLBACK_KEYS = Map.ofEntries(
            Map.entry("Up", GameCommand.ALTERNATE_UP),
            Map.entry("Left", GameCommand.ALTERNATE_LEFT),
            Map.entry("Down", GameCommand.ALTERNATE_DOWN),
            Map.entry("Right", GameCommand.ALTERNATE_RIGHT),
            Map.entry("Numpad 8", GameCommand.ALTERNATE_UP),
            Map.entry("Numpad 4", GameCommand.ALTERNATE_LEFT),
            Map.entry("Numpad 2", GameCommand.ALTERNATE_DOWN),
            Map.entry("Numpad 6", GameCommand.ALTERNATE_RIGHT),
            Map.entry("Z", GameCommand.UP),
            Map.entry("Q", GameCommand.LEFT),
            Map.entry("K", ScreenCommand.SOLO_UP),
            Map.entry("H", ScreenCommand.SOLO_LEFT),
            Map.entry("J", ScreenCommand.SOLO_DOWN),
            Map.entry("L", ScreenCommand.SOLO_RIGHT),
            Map.entry("P", GameCommand.PAUSE));

    /** The fixed keys of a match's third and fourth person, each set in the order up, left, down, right. */
    private static final Map<Device, List<String>> FIXED_SETS = Map.of(
            Device.IJKL, List.of("I", "J", "K", "L"),
            Device.KEYPAD, List.of("Numpad 8", "Numpad 4", "Numpad 2", "Numpad 6"));

    private static final Map<Device, String> DASH_KEYS =
            Map.of(Device.FIRST_KEYS, "E", Device.SECOND_KEYS, "Enter", Device.IJKL, "O", Device.KEYPAD, "Numpad 0");

    public static final KeyMap DEFAULT = new KeyMap(
            Stream.of(GameCommand.values()).collect(Collectors.toMap(action -> action, GameCommand::defaultKey)));

    public KeyMap {
        keys = Map.copyOf(keys);
    }

    /**
     * Returns a map with as many of these bindings as are valid. A command whose key is not allowed, or clashes with
     * another, keeps its default key.
     */
    public static KeyMap of(Map<GameCommand, String> wanted) {
        var keys = new EnumMap<>(DEFAULT.keys);
        // Settings from before the dash may have given its key another job.
        Stream.of("XCVBFGNYU12345".split(""))
                .filter(key -> !wanted.containsValue(key))
                .findFirst()
                .ifPresent(key -> keys.put(GameCommand.DASH, key));
        wanted.forEach((action, key) -> keys.put(action, allows(action, key) ? key : action.defaultKey()));
        // Each round resets one clashing key to its default, which may then clash with another binding.
        for (int round = 0; round < keys.size(); round++) {
            keys.entrySet().stream()
                    .filter(entry -> !entry.getValue().equals(entry.getKey().defaultKey()))
                    .filter(entry -> Collections.frequency(keys.values(), entry.getValue()) > 1)
                    .findFirst()
                    .ifPresent(entry -> entry.setValue(entry.getKey().defaultKey()));
        }
        return new KeyMap(keys);
    }

    /**
     * Returns whether a key may be bound to a command. The arrows move through menus, so they can be bound only to
     * steering.
     */
    public static boolean allows(GameCommand action, String key) {
        return ARROW.matcher(key).matches()
                ? action.direction().isPresent()
                : OTHER_BINDABLE.matcher(key).matches();
    }

    public String key(GameCommand action) {
        return keys.getOrDefault(action, action.defaultKey());
    }

    /** Returns the command that is bound to a key. */
    public Optional<GameCommand> commandBoundTo(String key) {
        return Stream.of(GameCommand.values())
                .filter(action -> key(action).equals(key))
                .findFirst();
    }

    /** Returns every command that a key may stand for, the most specific first. */
    public List<Command> commands(Key key) {
        if (key.withShortcut()) {
            return fixed("Ctrl+" + key.englishName()).toList();
        }
        Optional<Command> bound = commandBoundTo(key.name())
                .or(() -> commandBoundTo(key.englishName()))
                .map(command -> command);
        Optional<Command> inPlay = bound.or(() -> Optional.ofNullable(FALLBACK_KEYS.get(key.englishName())));
        Optional<Command> inAMatch = bound.isPresent()
                ? ofItsSet(bound.get())
                : ofAFixedSet(key.englishName()).or(() -> inPlay.flatMap(KeyMap::ofItsSet));
        Stream<Command> dash = DASH_KEYS.entrySet().stream()
                .filter(set -> bound.isEmpty() && set.getValue().equals(key.englishName()))
                .map(set -> set.getKey().gives(ScreenCommand.DASH));
        Stream<Command> shifted = key.withShift() ? fixed("Shift+" + key.englishName()) : Stream.empty();
        return Stream.of(shifted, inAMatch.stream(), dash, inPlay.stream(), fixed(key.englishName()))
                .flatMap(commands -> commands)
                .toList();
    }

    /** Returns the name of the key that hints show for a command. */
    public String keyFor(Command command) {
        if (command instanceof DeviceCommand own && own.meaning() == ScreenCommand.DASH) {
            return DASH_KEYS.getOrDefault(own.device(), "");
        } else if (command instanceof DeviceCommand own) {
            int place = ScreenCommand.ARROWS.indexOf(own.meaning());
            return switch (own.device()) {
                case FIRST_KEYS -> key(GameCommand.MAIN_SET.get(place));
                case SECOND_KEYS -> key(GameCommand.ALTERNATE_SET.get(place));
                default -> FIXED_SETS.getOrDefault(own.device(), List.of()).get(place);
            };
        }
        return command instanceof ScreenCommand fixed ? fixed.keys().get(0) : key((GameCommand) command);
    }

    public KeyMap with(GameCommand action, String key) {
        var changed = new EnumMap<>(keys);
        changed.put(action, key);
        return of(changed);
    }

    private static Optional<Command> ofItsSet(Command command) {
        return ofSet(Device.FIRST_KEYS, GameCommand.MAIN_SET.indexOf(command))
                .or(() -> ofSet(Device.SECOND_KEYS, GameCommand.ALTERNATE_SET.indexOf(command)));
    }

    /** On the keypad, 5 steers down as 2 does, so that the four keys can lie as the arrows do. */
    private static Optional<Command> ofAFixedSet(String key) {
        String usual = key.equals("Numpad 5") ? "Numpad 2" : key;
        return FIXED_SETS.entrySet().stream()
                .flatMap(set -> ofSet(set.getKey(), set.getValue().indexOf(usual)).stream())
                .findFirst();
    }

    private static Optional<Command> ofSet(Device device, int place) {
        return place < 0 ? Optional.empty() : Optional.of(device.steering().get(place));
    }

    private static Stream<Command> fixed(String key) {
        return Stream.of(ScreenCommand.values())
                .filter(command -> command.keys().contains(key))
                .map(command -> command);
    }
}
