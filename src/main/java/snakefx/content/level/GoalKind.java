package snakefx.content.level;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snakefx.common.IdentifiedEnum;
import snakefx.content.goal.Rival;

/** The ways to win that the editor offers. Each uses some keys, and rules the keys of the others out. */
public enum GoalKind implements IdentifiedEnum {
    /** The level has no key for its goal. It is won by a full board, or by its exit. */
    OPEN(Map.of()),
    EAT(Map.of("goal", "10")),

    SURVIVE(Map.of("survive", "45")),
    RACE(Map.of("goal", "10", "rival", Rival.MEDIUM.id())),
    CATCH(Map.of("catch", "4")),
    PUZZLE(Map.of("puzzle", "1"));

    private static final List<String> KEYS = List.of("goal", "catch", "survive", "rival", "puzzle");

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, String> defaults;

    GoalKind(Map<String, String> defaults) {
        this.defaults = defaults;
    }

    /** Returns the last kind whose keys are all written in a draft. */
    public static GoalKind of(LevelDraft draft) {
        return Stream.of(values())
                .filter(kind -> kind.defaults.keySet().stream()
                        .noneMatch(key -> draft.key(key).isEmpty()))
                .reduce(OPEN, (earlier, later) -> later);
    }

    public boolean uses(String key) {
        return defaults.containsKey(key);
    }

    /** Returns the draft with the keys of this kind and of no other. A key that it has already keeps its value. */
    public LevelDraft applyTo(LevelDraft draft) {
        LevelDraft changed = draft;
        for (String key : KEYS) {
            if (!uses(key) || draft.key(key).isEmpty()) {
                changed = changed.withKey(key, defaults.getOrDefault(key, ""));
            }
        }
        return changed;
    }
}
