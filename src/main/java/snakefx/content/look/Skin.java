package snakefx.content.look;

import java.util.List;
import snakefx.common.Identified;

/** The colours and the pattern of a snake. A skin changes no rule. Its picture is {@code art/skins/<id>.svg}. */
public enum Skin implements Identified {
    BLUEBELL("bluebell"),
    CORAL("coral"),
    DIAMOND("diamond"),
    ADDER("adder"),
    BEE("bee"),
    NEON("neon"),
    BLOSSOM("blossom"),
    EMBER("ember"),
    GLACIER("glacier"),
    DOMINO("domino"),
    STARLIGHT("starlight"),
    ROYAL("royal");

    /** The skins that every player has from the start. The first is the default. */
    public static final List<Skin> FREE = List.of(BLUEBELL, CORAL, DIAMOND, ADDER);

    private final String id;

    Skin(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the skin of a seat in a game whose first snake wears this one. No two seats get the same skin. */
    public Skin forSeat(int seat) {
        return seat == 0
                ? this
                : FREE.stream().filter(skin -> skin != this).toList().get(seat - 1);
    }
}
