package snakefx.content;

import java.util.List;
import snakefx.life.Rule;

/** A well-known Life-like rule, under the name that it has in every language. */
public record NamedRule(String name, Rule rule) {
    public static final List<NamedRule> ALL = List.of(
            of("Life", "B3/S23"),
            of("HighLife", "B36/S23"),
            of("Day & Night", "B3678/S34678"),
            of("Seeds", "B2/S"),
            of("Maze", "B3/S12345"),
            of("Coral", "B3/S45678"),
            of("Replicator", "B1357/S1357"),
            of("Diamoeba", "B35678/S5678"),
            of("Anneal", "B4678/S35678"),
            of("Morley", "B368/S245"),
            of("2x2", "B36/S125"),
            of("Inkspot", "B3/S012345678"));

    private static NamedRule of(String name, String rule) {
        return new NamedRule(name, Rule.parse(rule));
    }
}
