package snakefx.player;

import snakefx.content.look.Skin;

/** What a player needs to wear a skin. */
public sealed interface Requirement {
    record Free() implements Requirement {}

    /** The skin takes so many of the campaign's stars. */
    record Stars(int count) implements Requirement {}

    record Earned(Achievement achievement) implements Requirement {}

    static Requirement of(Skin skin) {
        return switch (skin) {
            case BLUEBELL, CORAL, DIAMOND, ADDER -> new Free();
            case BEE -> new Stars(5);
            case BLOSSOM -> new Stars(20);
            case GLACIER -> new Stars(40);
            case ROYAL -> new Stars(60);
            case JADE -> new Stars(100);
            case DUSK -> new Stars(140);
            case PEARL -> new Stars(180);
            case GOLD -> new Stars(225);
            case NEON -> new Earned(Achievement.FIVE_TWISTS);
            case EMBER -> new Earned(Achievement.TOP_SPEED);
            case DOMINO -> new Earned(Achievement.BEAT_HARD_BOT);
            case LANTERN -> new Earned(Achievement.EXPEDITION_WON);
            case ACROBAT -> new Earned(Achievement.SIXTY_PUZZLES);
            case MONARCH -> new Earned(Achievement.CROWNED_MINUTE);
            case STARLIGHT -> new Earned(Achievement.SEVEN_DAYS);
        };
    }
}
