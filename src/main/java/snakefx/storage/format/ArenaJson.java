package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;

/** Reads and writes the field that makes a category or a stored game an arena. */
final class ArenaJson {
    private static final String ARENA = "arena";

    private ArenaJson() {}

    static Optional<Arena> read(Fields json) {
        return json.optional(ARENA, json::object)
                .map(arena -> new Arena(arena.integer("bots"), arena.choice("level", Rival.BOTS)));
    }

    static void write(Optional<Arena> arena, ObjectNode json) {
        arena.ifPresent(it -> json.putObject(ARENA)
                .put("bots", it.bots())
                .put("level", it.level().id()));
    }
}
