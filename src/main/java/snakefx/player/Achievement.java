package snakefx.player;

import snakefx.common.IdentifiedEnum;

/**
 * Something that a player can earn. {@link Judge} says what earns each. Its name and its description are
 * {@code achievement.<id>} and {@code achievement.about.<id>} in the resource bundle.
 */
public enum Achievement implements IdentifiedEnum {
    TEN_APPLES(10),
    FIFTY_APPLES(50),
    HUNDRED_APPLES(100),
    SPRINT(1),
    TOP_SPEED(50),
    FULL_BOARD(1),
    FULL_CLASSIC(1),
    FIRST_MAZE(1),
    THREE_STARS(3),
    TWENTY_MAZES(20),
    TEN_AT_PAR(10),
    BEAT_BOT(3),
    BEAT_HARD_BOT(3),
    BEAT_THREE_HARD_BOTS(3),
    FRIEND_MATCH(1),
    OWN_TAIL(1),
    FIVE_MODES(5),
    FIVE_TWISTS(5),
    TWELVE_TWISTS(12),
    OWN_LEVEL(1),
    GLIDER(1),
    FIRST_DAILY(1),
    THREE_DAYS(3),
    SEVEN_DAYS(7),
    TEN_ROOMS(10),
    EXPEDITION_WON(20),
    FOUR_SPECIES(4),
    FIVE_RANKS(5),
    TEN_PUZZLES(10),
    SIXTY_PUZZLES(60),
    TWENTY_CROWNS(20),
    PUZZLE_WEEK(7),
    ARENA_HUNDRED(100),
    FIVE_CUT_OFF(5),
    CROWNED_MINUTE(60),
    CUP_WON(1);
    private final int target;

    Achievement(int target) {
        this.target = target;
    }

    /** Returns the progress that earns this achievement. Raising it would take the achievement from its owners. */
    public int target() {
        return target;
    }
}
