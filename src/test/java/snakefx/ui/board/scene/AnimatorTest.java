package snakefx.ui.board.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.engine.Game;
import snakefx.engine.grid.Direction;
import snakefx.ui.board.paint.BoardLook;

class AnimatorTest {
    private static final long SECOND = 1_000_000_000;

    @Test
    void theHeadIsDrawnEnteringTheCellThatItHolds() {
        Game game = play(board(">@..\n...*"), ".");

        assertThat(heads(game, 0.25, true)).extracting(Sprite::x).containsExactly(1.75);
        assertThat(heads(game, 0.25, false)).extracting(Sprite::x).containsExactly(2.5);
    }

    @Test
    void theEyesTurnWithTheKeyBeforeTheStepDoes() {
        Game game = play(board(">@..\n...*"), ".D");

        assertThat(heads(game, 0.5, true)).containsExactly(new Sprite.Head(2, 0.5, 0, Face.calm(90), 0));
    }

    @Test
    void theHeadSlidesOutOfOneEdgeAndInAtTheOther() {
        Game game = play(board("; edges: wrap\n..>@\n...*"), ".");

        assertThat(heads(game, 0.5, true)).extracting(Sprite::x).containsExactly(0.0, 4.0);
    }

    @Test
    void deathMarksItsCauseAndThenComesToRest() {
        Game game = board(">@#\n..*");
        var animator = new Animator(game);

        animator.showStep(game.step(), 0);
        animator.frame(0, new MotionStyle(true, true, true), 0);
        assertThat(animator.isAnimating()).isTrue();

        assertThat(animator.frame(1, new MotionStyle(true, true, true), SECOND))
                .contains(new Sprite.Impact(2, 0.5, Direction.RIGHT));
        assertThat(animator.isAnimating()).isFalse();
    }

    @Test
    void aLivelySnakeWatchesTheNearestAppleAndOpensItsMouthOnlyForOneThatIsAhead() {
        assertThat(face(">@..\n.*..\n...*"))
                .satisfies(
                        face -> assertThat(List.of(face.gaze(), face.mouth())).containsExactly(90.0, 0.0));
        assertThat(face(">@*.\n....").mouth()).isEqualTo(1);
        assertThat(face(">@..*\n.....").mouth()).isZero();
    }

    @Test
    void aLivelySnakeBlinksAndFlicksItsTongueNowAndThen() {
        Game game = board("; edges: wrap\n>@....\n......\n...*..");
        var faces = new ArrayList<Face>();
        for (int step = 0; step < 60; step++) {
            game.step();
            faces.add(face(game));
        }

        assertThat(faces).filteredOn(face -> face.eyes() == Face.Eyes.CLOSED).hasSizeBetween(1, 4);
        assertThat(faces).filteredOn(face -> face.tongue() > 0).hasSizeBetween(6, 15);
        assertThat(face(play(board(">@#\n..*"), ".")).eyes()).isEqualTo(Face.Eyes.DAZED);
    }

    @ParameterizedTest
    @CsvSource({"POCKET, true", "CONSOLE, true", "HIGH_CONTRAST, true", "MEADOW, false"})
    void inAPlainThemeAndWithReducedMotionAFaceIsCalm(Theme theme, boolean hasEffects) {
        Game game = board(">@*.\n....");
        MotionStyle motion = new BoardLook(theme, Skin.FREE, false, hasEffects).motion();

        assertThat(new BoardFrame(game.board(), new Animator(game).frame(1, motion, 0))
                        .playerHead()
                        .orElseThrow()
                        .face())
                .isEqualTo(Face.calm(0));
    }

    @Test
    void aCrateCountsAsFoodAndItsTargetDoesNot() {
        BoardFrame frame = BoardFrame.of(board("; twists: crates\n>@x.o..*\n........"));

        assertThat(Food.nearest(frame.playerHead().orElseThrow(), frame.sprites())
                        .map(Sprite::x))
                .contains(4.5);
    }

    private static Face face(String drawing) {
        return face(board(drawing));
    }

    private static Face face(Game game) {
        return new BoardFrame(game.board(), new Animator(game).frame(1, new MotionStyle(true, true, true), 0))
                .playerHead()
                .orElseThrow()
                .face();
    }

    private static List<Sprite.Head> heads(Game game, double progress, boolean glides) {
        return new Animator(game)
                .frame(progress, new MotionStyle(glides, true, false), 0).stream()
                        .filter(Sprite.Head.class::isInstance)
                        .map(Sprite.Head.class::cast)
                        .toList();
    }
}
