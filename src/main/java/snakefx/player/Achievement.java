package snakefx.player;

import snakefx.common.Identified;

/**
 * Something that a player can earn. {@link Judge} says what earns each. Its name and its description are
 * {@code achievement.<id>} and {@code achievement.about.<id>} in the resource bundle.
 */
public enum Achievement implements Identified {
    TEN_APPLES("ten-apples", 10),
    FIFTY_APPLES("fifty-apples", 50),
    HUNDRED_APPLES("hundred-apples", 100),
    SPRINT("sprint", 1),
    TOP_SPEED("top-speed", 50),
    FULL_BOARD("full-board", 1),
    FULL_CLASSIC("full-classic", 1),
    FIRST_MAZE("first-maze", 1),
    THREE_STARS("three-stars", 3),
    TWENTY_MAZES("twenty-mazes", 20),
    TEN_AT_PAR("ten-at-par", 10),
    BEAT_BOT("beat-bot", 3),
    BEAT_HARD_BOT("beat-hard-bot", 3),
    BEAT_THREE_HARD_BOTS("beat-three-hard-bots", 3),
    FRIEND_MATCH("friend-match", 1),
    OWN_TAIL("own-tail", 1),
    FIVE_MODES("five-modes", 5),
    FIVE_TWISTS("five-twists", 5),
    TWELVE_TWISTS("twelve-twists", 12),
    OWN_LEVEL("own-level", 1),
    GLIDER("glider", 1),
    FIRST_DAILY("first-daily", 1),
    THREE_DAYS("three-days", 3),
    SEVEN_DAYS("seven-days", 7);

    private final String id;
    private final int target;

    Achievement(String id, int target) {
        this.id = id;
        this.target = target;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the progress that earns this achievement. Raising it would take the achievement from its owners. */
    public int target() {
        return target;
    }
}
