package snakefx.content.goal;

import java.util.List;
import snakefx.common.Identified;

/** The kind of player that steers a snake in a match, or the rival of a level. */
public enum Rival implements Identified {
    /** A person. */
    FRIEND("friend"),
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard");

    public static final List<Rival> BOTS = List.of(EASY, MEDIUM, HARD);

    private final String id;

    Rival(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
