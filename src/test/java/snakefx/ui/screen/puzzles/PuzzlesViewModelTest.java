package snakefx.ui.screen.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.ui.screen.ViewModelTest;

class PuzzlesViewModelTest extends ViewModelTest {
    @Test
    void fiveUnsolvedPuzzlesAreOpenAtATime() {
        var played = new ArrayList<Setup>();
        var model = new PuzzlesViewModel(context, Puzzle.PACK, profile.puzzles(), played::add);
        profile.puzzles().change(old -> old.withSolved(Puzzle.ALL.get(1), true).withSolved(Puzzle.ALL.get(3), false));
        model.play(Puzzle.ALL.get(6));
        model.play(Puzzle.ALL.get(7));

        assertThat(Puzzle.ALL.stream()
                        .limit(8)
                        .map(puzzle -> model.card(puzzle).getValue().state().name()))
                .containsExactly("OPEN", "CROWNED", "OPEN", "SOLVED", "OPEN", "OPEN", "OPEN", "LOCKED");
        assertThat(model.total().getValue()).isEqualTo("2 of 30 solved · 1 crown");
        assertThat(played).containsExactly(Puzzle.ALL.get(6).setup());
        assertThat(messages).containsExactly("Solve another puzzle to open this one");
    }
}
