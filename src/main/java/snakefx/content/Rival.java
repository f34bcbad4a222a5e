package snakefx.content;

/** Who steers a snake other than the first. */
public enum Rival {
    /** At the same keyboard, which has room for one. */
    FRIEND,
    EASY,
    MEDIUM,
    HARD
}
