package snakefx.common;

import java.util.List;

/** A message for the player that is not in words yet: a key of the resource bundle, and its arguments. */
public record Message(String key, List<Object> arguments) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }
}
