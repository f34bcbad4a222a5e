package snakefx.ui.screen.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.bot.Solver;
import snakefx.content.DailyPuzzles;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.PuzzleKey;
import snakefx.engine.grid.Cell;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.profile.PuzzlePlay;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.AsciiGame;
import snakefx.testing.PuzzleChecks;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.ViewModelTest;
import snakefx.ui.screen.system.ClipboardText;

class PuzzleViewModelTest extends ViewModelTest {
    /** Going straight on leads into a dead end. */
    private static final String FORK = """
            ; puzzle: 3
            >@..#
            #.###
            #.*##
            """;

    @Test
    void aFatalMoveIsABumpAndAnyMoveCanBeUndone() {
        PuzzleViewModel model = open(AsciiGame.setup(FORK));
        give(model, GameCommand.RIGHT, GameCommand.RIGHT, GameCommand.RIGHT);
        pass(model, 16);

        assertThat(model.moves().get()).isEqualTo(2);
        assertThat(heard).endsWith(Sound.BUMP);
        assertThat(model.frame().getValue().sprites()).hasAtLeastOneElementOfType(Sprite.Impact.class);
        give(model, ScreenCommand.UNDO_MOVE, ScreenCommand.UNDO_MOVE, ScreenCommand.UNDO_MOVE);
        pass(model, 16);
        assertThat(model.moves().get()).isZero();
        assertThat(model.frame().getValue().playerHead().orElseThrow().x()).isEqualTo(1.5);
    }

    @Test
    void aSlideIsOneMoveAndAKeyDuringItIsNotDelayed() {
        PuzzleViewModel model = open(AsciiGame.setup("; puzzle: 2\n>@~~~.\n#####*"));
        give(model, GameCommand.RIGHT, GameCommand.DOWN);
        pass(model, 200);

        assertThat(model.outcome().getValue()).isEqualTo(PuzzleViewModel.Outcome.CROWNED);
        assertThat(model.frame().getValue().playerHead().orElseThrow().y()).isEqualTo(1.5);
    }

    @Test
    void aHintComesFromAnotherThreadAndSaysTheMoveOrHowFarToGoBackAndCostsTheCrown() {
        PuzzleViewModel model = open(AsciiGame.setup(FORK));
        give(model, GameCommand.RIGHT, GameCommand.RIGHT, ScreenCommand.HINT);
        assertThat(model.note().getValue()).isEqualTo("Looking for a way…");
        settle();
        assertThat(model.note().getValue()).isEqualTo("There is no way from here. Undo 2 moves.");

        give(model, ScreenCommand.UNDO_MOVE, ScreenCommand.UNDO_MOVE, ScreenCommand.HINT);
        settle();
        assertThat(model.note().getValue()).isEqualTo("Go down. From here it takes 3 moves.");
        give(model, GameCommand.DOWN, GameCommand.DOWN, GameCommand.RIGHT);
        assertThat(model.outcome().getValue()).isEqualTo(PuzzleViewModel.Outcome.SOLVED);
    }

    @Test
    void aHintForAPositionThatWasLeftIsDropped() {
        PuzzleViewModel model = open(AsciiGame.setup(FORK));
        give(model, ScreenCommand.HINT, GameCommand.DOWN);
        settle();

        assertThat(model.note().getValue()).isEqualTo("Eat everything");
    }

    @Test
    void aSolvedPuzzleIsStoredEntersNoScoreAndLeadsToTheNext() throws StorageException {
        Puzzle first = Puzzle.ALL.get(0);
        PuzzleViewModel model = open(first.setup());
        for (PuzzleKey move : ((Solver.Answer.Solution)
                        Solver.solve(new Game(first.setup().rules(), 0).position(), () -> false))
                .moves()) {
            give(
                    model,
                    GameCommand.MAIN_SET.stream()
                            .filter(key -> key.direction().orElseThrow() == move.way())
                            .findFirst()
                            .orElseThrow());
        }
        give(model, ScreenCommand.CONFIRM);
        settle();

        assertThat(new DataFolder(folder).puzzles().read().value().crowned()).containsExactly(first.id());
        assertThat(profile.scores().value().runs()).isEmpty();
        assertThat(routed)
                .containsExactly(
                        List.of("back"), List.of("play", Puzzle.ALL.get(1).setup()));
    }

    @Test
    void aPuzzleGoesOnWhereItWasWithItsUndoAndIsForgottenOnceSolved() {
        Setup setup = AsciiGame.setup(FORK);
        give(open(setup), GameCommand.RIGHT, GameCommand.RIGHT, GameCommand.RESTART, GameCommand.DOWN);
        restart();

        PuzzleViewModel model = open(setup);
        assertThat(model.moves().get()).isEqualTo(1);
        give(model, ScreenCommand.UNDO_MOVE, ScreenCommand.UNDO_MOVE);
        assertThat(model.moves().get()).isEqualTo(2);

        give(model, GameCommand.RESTART, GameCommand.DOWN, GameCommand.DOWN, GameCommand.RIGHT);
        assertThat(model.outcome().getValue()).isEqualTo(PuzzleViewModel.Outcome.CROWNED);
        assertThat(open(setup).moves().get()).isZero();
    }

    @Test
    void leavingAPuzzleDoesNotUndoAHint() {
        Setup setup = AsciiGame.setup(FORK);
        give(open(setup), GameCommand.DOWN, ScreenCommand.HINT);

        PuzzleViewModel model = open(setup);
        give(model, GameCommand.DOWN, GameCommand.RIGHT);

        assertThat(model.outcome().getValue()).isEqualTo(PuzzleViewModel.Outcome.SOLVED);
    }

    @Test
    void aPositionWithNoMoveSaysSo() {
        PuzzleViewModel model = open(AsciiGame.setup(FORK));

        give(model, GameCommand.RIGHT, GameCommand.RIGHT);

        assertThat(model.note().getValue()).isEqualTo("There is no way from here. Undo, or start again.");
    }

    @Test
    void aLostMoveIsShownAndThenTakenBack() {
        PuzzleViewModel model = open(AsciiGame.setup("; puzzle: 4\n@..E\n#%##"));

        give(model, GameCommand.RIGHT);
        pass(model, 300);
        assertThat(heard).contains(Sound.DEATH);
        assertThat(model.frame().getValue().playerHead().orElseThrow().y()).isEqualTo(1.5);
        assertThat(model.note().getValue()).isEqualTo("You fell on a spike. The move is taken back.");

        pass(model, 1000);
        assertThat(model.frame().getValue().playerHead().orElseThrow().y()).isEqualTo(0.5);
        assertThat(model.moves().get()).isZero();
    }

    @Test
    void tabOrAClickChoosesASnakeAndTheMovesOfBothAreKept() {
        Setup setup = AsciiGame.setup("; puzzle: 3\n; twists: gravity\n@.E.@\n#####");
        PuzzleViewModel first = open(setup);
        give(first, ScreenCommand.OTHER_SNAKE, GameCommand.LEFT);
        first.click(new Cell(0, 0));
        give(first, GameCommand.RIGHT);
        restart();

        PuzzleViewModel model = open(setup);
        give(model, GameCommand.RIGHT, GameCommand.LEFT);

        assertThat(model.moves().get()).isEqualTo(4);
        assertThat(model.outcome().getValue()).isEqualTo(PuzzleViewModel.Outcome.SOLVED);
    }

    @Test
    void theIdeaIsHiddenUntilItIsAskedForAndComesBeforeTheSolver() {
        PuzzleViewModel model = open(AsciiGame.setup("; hint: Go down.\n" + FORK));
        assertThat(model.note().getValue()).isEqualTo("Eat everything");

        give(model, ScreenCommand.HINT, GameCommand.DOWN);
        assertThat(model.note().getValue()).isEqualTo("Go down.");
        give(model, ScreenCommand.HINT);
        settle();
        assertThat(model.note().getValue()).isEqualTo("Go down. From here it takes 2 moves.");
    }

    @Test
    void aLessonIsShownUnaskedAndCostsNoCrown() {
        PuzzleViewModel model = open(AsciiGame.setup("; lesson: Walls block.\n" + FORK));
        assertThat(model.note().getValue()).isEqualTo("Walls block.");

        give(model, GameCommand.DOWN, GameCommand.DOWN, GameCommand.RIGHT);
        assertThat(model.outcome().getValue()).isEqualTo(PuzzleViewModel.Outcome.CROWNED);
    }

    @Test
    void aDailyPuzzlesResultIsCopiedWithoutItsMoves() {
        Puzzle puzzle = DailyPuzzles.of(LocalDate.of(2027, 3, 3)).orElseThrow();
        PuzzlePlay play = PuzzlePlay.trial(puzzle.setup(), profile);
        PuzzleChecks.solve(play);

        give(new PuzzleViewModel(context, play, routes(PuzzleViewModel.Routes.class)), ScreenCommand.COPY_CODE);

        assertThat(ClipboardText.get())
                .isEqualTo("Snake puzzle, 3 March: " + puzzle.fewestMoves() + " moves, the fewest, no hint");
    }

    private PuzzleViewModel open(Setup setup) {
        return new PuzzleViewModel(
                context, PuzzlePlay.open(setup, profile).join(), routes(PuzzleViewModel.Routes.class));
    }
}
