package snakefx.mode;

/** Who steers a snake other than the first. */
public enum Rival {
    /** At the same keyboard. */
    FRIEND
}
