package snakefx.common;

import java.util.List;

/** Something to tell the player, before it is put in words: a key of the resource bundle, and its arguments. */
public record Message(String key, List<Object> arguments) {}
