package snakefx.bot;

/** The bots that play in matches, the weakest first. */
public enum Opponent {
    EASY,
    MEDIUM,
    HARD
}
