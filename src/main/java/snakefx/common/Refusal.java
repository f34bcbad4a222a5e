package snakefx.common;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;

/**
 * Why something is refused, as a value. Its words are {@code refusal.<id>} in the resource bundle.
 * @param arguments further refusals or messages, and anything else as plain text, so that a number keeps its digits
 *     alone
 */
public record Refusal(String id, List<Object> arguments) {
    /** A refusal quotes its input, which must not flood the screen. */
    private static final int LONGEST_ARGUMENT = 500;

    public static Refusal of(String id, Object... arguments) {
        return new Refusal(id, List.of(arguments));
    }

    /** Returns the refusal behind a failure, or else its message as it stands, which is then the system's. */
    public static Refusal behind(Throwable failure) {
        if (failure instanceof RefusalException refused) {
            return refused.refusal();
        }
        return failure.getCause() instanceof RefusalException refused
                ? refused.refusal()
                : verbatim(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }

    public static Refusal verbatim(String text) {
        return of("verbatim", text);
    }

    public Message message() {
        return new Message(
                "refusal." + id,
                arguments.stream()
                        .<Object>map(
                                it -> it instanceof Refusal || it instanceof Message ? it : shortened(it.toString()))
                        .toList());
    }

    /** Returns the words in English, as the commands print them. */
    @Override
    public String toString() {
        return message().in(ResourceBundle.getBundle("snakefx.words", Locale.ROOT), Locale.ENGLISH);
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_ARGUMENT ? text.substring(0, LONGEST_ARGUMENT) + "..." : text;
    }
}
