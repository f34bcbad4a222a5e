package snakefx.content.goal;

import java.util.List;
import snakefx.common.IdentifiedEnum;

/** The kind of player that steers a snake in a match, or the rival of a level. */
public enum Rival implements IdentifiedEnum {
    /** A person. */
    FRIEND,
    EASY,
    MEDIUM,
    HARD;

    public static final List<Rival> BOTS = List.of(EASY, MEDIUM, HARD);
}
