package snakefx.content.look;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.IdentifiedEnum;

/** The colours and the pattern of a snake. A skin changes no rule. Its picture is {@code art/skins/<id>.svg}. */
public enum Skin implements IdentifiedEnum {
    BLUEBELL,
    CORAL,
    DIAMOND,
    ADDER,
    BEE,
    NEON,
    BLOSSOM,
    EMBER,
    GLACIER,
    DOMINO,
    STARLIGHT,
    ROYAL,
    JADE,
    DUSK,
    PEARL,
    GOLD,
    LANTERN,
    ACROBAT,
    MONARCH;

    /** The skins that every player has from the start. The first is the default. */
    public static final List<Skin> FREE = List.of(BLUEBELL, CORAL, DIAMOND, ADDER);

    private static final List<Set<Skin>> LOOK_ALIKE = List.of(
            Set.of(BLUEBELL, GLACIER),
            Set.of(BEE, ROYAL),
            Set.of(BEE, GOLD),
            Set.of(ROYAL, GOLD),
            Set.of(ADDER, JADE),
            Set.of(NEON, JADE),
            Set.of(GLACIER, ACROBAT),
            Set.of(JADE, ACROBAT),
            Set.of(DIAMOND, STARLIGHT));

    /** Returns the skin that a seat has unless its player chooses one. The free ones come first. */
    public static Skin ofSeat(int seat) {
        return values()[seat % values().length];
    }

    /** Returns the skins that are worn, and then others up to a count, which look different if they can. */
    public static List<Skin> withOthers(List<Skin> worn, int count) {
        List<Skin> unlike = Stream.of(values())
                .filter(skin -> worn.stream().noneMatch(skin::looksLike))
                .toList();
        List<Skin> others = unlike.isEmpty() ? worn : unlike;
        return Stream.concat(
                        worn.stream(),
                        IntStream.range(0, count - worn.size()).mapToObj(i -> others.get(i % others.size())))
                .toList();
    }

    /** Returns whether two snakes in these skins could be taken for each other. */
    public boolean looksLike(Skin other) {
        return this == other || LOOK_ALIKE.contains(Set.of(this, other));
    }
}
