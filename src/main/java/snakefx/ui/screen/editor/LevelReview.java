package snakefx.ui.screen.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.Message;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Objective;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.engine.Game;
import snakefx.text.Words;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.Sprite;

/**
 * What the editor and the library say of a level. Making one sets up a game, which is slow on a huge board.
 *
 * @param goalIcon the name of the goal's picture
 * @param goal what wins the level, in words
 * @param refusal why the level cannot be played, if it cannot
 * @param warnings why the level cannot be won, if that is plain from its start, and the lines that are ignored
 * @param chosenStart faint sprites of the snake where the game would start it, if the level draws none
 */
public record LevelReview(
        String goalIcon,
        String goal,
        Optional<LevelException> refusal,
        List<String> warnings,
        List<Sprite> chosenStart) {

    public static LevelReview of(Level level, Words words) {
        Optional<LevelException> refusal = Optional.empty();
        List<Sprite> start = List.of();
        boolean isUnwinnable = false;
        try {
            var game = new Game(Setup.of(Mode.CLASSIC, level).rules(), 0);
            // Of a puzzle the solver says more.
            isUnwinnable = game.isUnwinnable() && !level.isPuzzle();
            if (!level.drawsTheSnake()) {
                start = new Animator(game).ghost(1);
            }
        } catch (LevelException e) {
            refusal = Optional.of(e);
        }
        return new LevelReview(
                "icons/goal-" + level.goalId(),
                goalOf(level, words),
                refusal,
                Stream.concat(
                                isUnwinnable ? Stream.of(words.get("editor.unwinnable")) : Stream.empty(),
                                level.keys().warnings().stream()
                                        .map(warning -> words.format(Message.of("editor.warning", warning))))
                        .toList(),
                start);
    }

    private static String goalOf(Level level, Words words) {
        Objective goal = level.objective();
        return level.isPuzzle()
                ? words.get(level.hasExit() ? "editor.wins.puzzle-exit" : "editor.wins.puzzle")
                : words.format(goal.sentence("editor.wins"));
    }
}
