package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Collectors;
import snakefx.content.Setup;
import snakefx.engine.grid.Input;
import snakefx.replay.PuzzleAttempt;

/**
 * A puzzle as the player left it.
 *
 * @param puzzle tells the puzzle from all others, and from itself with other twists
 */
public record UnsolvedPuzzle(String puzzle, List<PuzzleAttempt> attempts) {
    public static String keyOf(Setup setup) {
        return setup.level().orElseThrow().id().hash()
                + setup.twists().stream()
                        .map(twist -> " " + twist.id())
                        .sorted()
                        .collect(Collectors.joining());
    }

    /** The format of a puzzle's draft. */
    public static final class Json implements Format<UnsolvedPuzzle> {

        @Override
        public UnsolvedPuzzle read(Fields json) {
            return new UnsolvedPuzzle(
                    json.text("puzzle"),
                    json.objects("attempts").stream()
                            .map(attempt ->
                                    new PuzzleAttempt(Input.ofLetters(attempt.text("moves")), attempt.flag("hinted")))
                            .toList());
        }

        @Override
        public void write(UnsolvedPuzzle value, ObjectNode json) {
            ArrayNode attempts = json.put("puzzle", value.puzzle()).putArray("attempts");
            value.attempts()
                    .forEach(attempt -> attempts.addObject()
                            .put("moves", Input.letters(attempt.moves()))
                            .put("hinted", attempt.hadAHint()));
        }
    }
}
