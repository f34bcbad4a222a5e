package snakefx.common;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that constants go by in flags and files: {@code HIGH_CONTRAST} is {@code high-contrast}. */
public final class Ids {
    private Ids() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Reads a name in any letter case.
     *
     * @throws IllegalArgumentException with a message that lists the names
     */
    public static <E extends Enum<E>> E parse(Class<E> type, String id) {
        for (E constant : type.getEnumConstants()) {
            if (of(constant).equalsIgnoreCase(id)) {
                return constant;
            }
        }
        String known = Stream.of(type.getEnumConstants()).map(Ids::of).collect(Collectors.joining(", "));
        throw new IllegalArgumentException("'" + id + "' is not one of " + known);
    }
}
