package snakefx.content;

import snakefx.common.Identified;

/** Who steers a snake other than the first. */
public enum Rival implements Identified {
    /** At the same keyboard, which has room for one. */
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
