package snakefx.common;

import java.util.List;

/** Steps through a list of choices. */
public final class Choices {
    private Choices() {}

    /** Returns the choice before or after the current one, going round at the ends. */
    public static <T> T step(List<T> choices, T current, int by) {
        return choices.get(Math.floorMod(choices.indexOf(current) + by, choices.size()));
    }
}
