package snakefx.bot;

import snakefx.bot.arena.Skill;

/** The bots that play in matches, the weakest first. */
public enum Opponent {
    EASY,
    MEDIUM,
    HARD;

    Skill inTheArena() {
        return switch (this) {
            case EASY -> Skill.EASY;
            case MEDIUM -> Skill.MEDIUM;
            case HARD -> Skill.HARD;
        };
    }
}
