package snakefx.text;

import java.util.List;
import snakefx.content.Rival;
import snakefx.content.Setup;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.player.Option;
import snakefx.player.Settings;

/** What the keys of a game are, as they are bound. Hints are pairs of a key and what it does. */
public record KeyHints(Words words, Settings settings, Setup setup) {

    /** Such as "WASD", or "Arrows". */
    private String steering(List<GameCommand> set) {
        List<GameCommand> used = settings.has(Option.TWO_KEYS) ? List.of(set.get(1), set.get(3)) : set;
        List<String> keys = used.stream().map(this::key).toList();
        if (keys.equals(List.of("↑", "←", "↓", "→"))) {
            return words.get("keys.arrows");
        }
        return String.join(keys.stream().allMatch(key -> key.length() == 1) ? "" : ", ", keys);
    }

    public String playing() {
        return setup.rivals().contains(Rival.FRIEND)
                ? words.format(
                        "match.hints",
                        steering(GameCommand.FIRST_SET),
                        steering(GameCommand.SECOND_SET),
                        setup.rivals().indexOf(Rival.FRIEND) + 2,
                        key(GameCommand.PAUSE),
                        key(GameCommand.MUTE))
                : words.format(
                        "play.hints",
                        steering(ownSet()),
                        key(GameCommand.PAUSE),
                        key(GameCommand.RESTART),
                        key(GameCommand.THEME),
                        key(GameCommand.MUTE));
    }

    public String paused() {
        return words.format("pause.hints", key(GameCommand.PAUSE));
    }

    public String ready() {
        String keys = steering(ownSet());
        return keys.equals(words.get("keys.arrows")) ? words.get("play.ready") : words.format("play.ready.keys", keys);
    }

    public String key(GameCommand action) {
        return shown(settings.keys().key(action));
    }

    /** The two signs that part hints are spelled out. */
    public static String shown(String key) {
        return switch (key) {
            case "Up" -> "↑";
            case "Left" -> "←";
            case "Down" -> "↓";
            case "Right" -> "→";
            case "|" -> "Bar";
            case "=" -> "Equals";
            default -> key;
        };
    }

    /** Alone, either set steers. The one to name is the first if the player has changed it. */
    private List<GameCommand> ownSet() {
        return GameCommand.FIRST_SET.stream().allMatch(action -> key(action).equals(KeyMap.USUAL.key(action)))
                ? GameCommand.SECOND_SET
                : GameCommand.FIRST_SET;
    }
}
