package snakefx.content;

import java.util.List;
import java.util.Optional;
import snakefx.content.level.Level;
import snakefx.content.level.Pack;

/** The boards that are made for matches, which are the pack in {@code boards/}. */
public final class MatchBoards {
    private static final Pack PACK = Pack.builtIn("boards");

    private MatchBoards() {}

    public static List<Level> all() {
        return PACK.entries().stream().map(entry -> entry.level().get()).toList();
    }

    static Optional<Level> byId(String id) {
        return PACK.entries().stream()
                .filter(entry -> entry.id().equals(id))
                .findFirst()
                .map(entry -> entry.level().get());
    }
}
