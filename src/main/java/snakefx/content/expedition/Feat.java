package snakefx.content.expedition;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import snakefx.common.Message;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.content.twist.Coil;
import snakefx.content.twist.Dash;
import snakefx.content.twist.Shed;

/**
 * Something to do in one run, which brings a perk into the deck. Its words are {@code feat.<counter>}.
 *
 * @param counter what is counted
 */
public record Feat(Perk perk, String counter, int target) {
    static final String CATCHES = "catches";
    static final String APPLES = "apples";
    static final String DARES = "dares";
    static final String SHOPS = "shops";

    /** Two perks of each family have one. */
    public static final List<Feat> ALL = List.of(
            of("crusher", Coil.CAUGHT.id(), 5),
            of("ouroboros", Coil.CAUGHT.id(), 15),
            of("frenzy", CATCHES, 30),
            of("stare", CATCHES, 80),
            of("old-skin", Shed.REGAINED.id(), 5),
            of("club", Shed.REGAINED.id(), 20),
            of("leap", Dash.STARTED.id(), 15),
            of("turnabout", Dash.STARTED.id(), 50),
            of("interest", APPLES, 25),
            of("lean", SHOPS, 3),
            of("hatchling", DARES, 1),
            of("life-glider", DARES, 3));

    public static Optional<Feat> of(Perk perk) {
        return ALL.stream().filter(feat -> feat.perk.equals(perk)).findFirst();
    }

    /** Returns what a run has counted for the feats, by counter. */
    public static Map<String, Integer> countsOf(Expedition run) {
        return ALL.stream()
                .map(Feat::counter)
                .distinct()
                .collect(Collectors.toUnmodifiableMap(
                        id -> id,
                        id -> run.visits().stream()
                                .mapToInt(visit -> visit.count(id))
                                .sum()));
    }

    public Message words() {
        return Message.of("feat." + counter, target);
    }

    private static Feat of(String perk, String counter, int target) {
        return new Feat(Perks.byId(perk), counter, target);
    }
}
