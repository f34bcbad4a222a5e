package snakefx.ui.control;

import javafx.scene.layout.Region;
import snakefx.player.Achievement;
import snakefx.player.Reward;
import snakefx.ui.board.Picture;
import snakefx.ui.board.SnakePicture;

/** Makes the picture of a snake or an achievement. */
public final class RewardPicture {
    private RewardPicture() {}

    public static Region of(Reward reward) {
        if (reward instanceof Reward.Snake snake) {
            return SnakePicture.of(snake.skin());
        }
        var picture = new Picture(artOf(((Reward.Badge) reward).achievement()));
        picture.getStyleClass().add("disc");
        return picture;
    }

    private static String artOf(Achievement achievement) {
        return switch (achievement) {
            case TEN_APPLES, FIFTY_APPLES, HUNDRED_APPLES -> "items/apple";
            case SPRINT, TOP_SPEED -> "icons/daily";
            case FULL_BOARD, FULL_CLASSIC -> "icons/goal-fill";
            case FIRST_MAZE, TWENTY_MAZES -> "icons/campaign";
            case THREE_STARS, TEN_AT_PAR -> "icons/star";
            case BEAT_BOT, BEAT_HARD_BOT, BEAT_THREE_HARD_BOTS -> "icons/bot";
            case CUP_WON -> "icons/cup";
            case FRIEND_MATCH -> "icons/versus";
            case OWN_TAIL -> "icons/ring";
            case FIVE_MODES, FIVE_TWISTS, TWELVE_TWISTS -> "icons/mix";
            case OWN_LEVEL -> "icons/pencil";
            case GLIDER -> "icons/glider";
            case FIRST_DAILY, THREE_DAYS, SEVEN_DAYS -> "icons/calendar";
            case TEN_ROOMS, EXPEDITION_WON, FOUR_SPECIES, FIVE_RANKS -> "icons/expedition";
            case TEN_PUZZLES, SIXTY_PUZZLES, PUZZLE_WEEK -> "icons/puzzles";
            case ARENA_HUNDRED, FIVE_CUT_OFF -> "icons/arena";
            case TWENTY_CROWNS, CROWNED_MINUTE -> "icons/crown";
        };
    }
}
