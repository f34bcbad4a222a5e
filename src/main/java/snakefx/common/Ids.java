package snakefx.common;

import java.util.List;
import java.util.Optional;

/** Finds values by their ids, in any letter case. */
public final class Ids {
    private Ids() {}

    public static <T extends Identified> Optional<T> find(List<T> choices, String id) {
        return choices.stream()
                .filter(choice -> choice.id().equalsIgnoreCase(id))
                .findFirst();
    }

    /**
     * Returns the choice that has this id.
     *
     * @throws UnknownIdException with a message that lists the ids
     */
    public static <T extends Identified> T parse(List<T> choices, String id) {
        return find(choices, id).orElseThrow(() -> new UnknownIdException(id, choices));
    }

    public static <T extends Identified> T parse(T[] choices, String id) {
        return parse(List.of(choices), id);
    }
}
