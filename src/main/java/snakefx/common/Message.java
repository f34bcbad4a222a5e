package snakefx.common;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A message for the player that is not in words yet: a key of the resource bundle, and its arguments. */
public record Message(String key, List<Object> arguments) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Puts the message into words. An argument may be a message itself. */
    public String in(ResourceBundle bundle, Locale locale) {
        return new MessageFormat(bundle.getString(key), locale)
                .format(arguments.stream()
                        .map(argument -> argument instanceof Refusal refusal ? refusal.message() : argument)
                        .map(argument -> argument instanceof Message part ? part.in(bundle, locale) : argument)
                        .toArray());
    }
}
