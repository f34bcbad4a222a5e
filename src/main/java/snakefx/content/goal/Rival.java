package snakefx.content.goal;

import snakefx.common.Identified;

/** The kind of player that steers a snake other than the first. */
public enum Rival implements Identified {
    /** A second person at the same keyboard. The keyboard has room for only one friend. */
    FRIEND("friend"),
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard");

    private final String id;

    Rival(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
