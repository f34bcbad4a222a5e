package snakefx.ui.screen.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.input.ScreenCommand;
import snakefx.ui.screen.ViewModelTest;

class PuzzlesViewModelTest extends ViewModelTest {
    @Test
    void fiveUnsolvedPuzzlesOfEachSetAreOpenAtATime() {
        var played = new ArrayList<Setup>();
        var model = new PuzzlesViewModel(context, Puzzle.PACK, profile.puzzles(), played::add);
        profile.puzzles().change(old -> old.withSolved(Puzzle.ALL.get(31), true).withSolved(Puzzle.ALL.get(33), false));
        model.play(Puzzle.ALL.get(36));
        model.play(Puzzle.ALL.get(37));

        assertThat(Puzzle.ALL.stream()
                        .skip(30)
                        .limit(8)
                        .map(puzzle -> model.card(puzzle).getValue().state().name()))
                .containsExactly("OPEN", "CROWNED", "OPEN", "SOLVED", "OPEN", "OPEN", "OPEN", "LOCKED");
        assertThat(model.total().getValue()).isEqualTo("2 of 90 solved · 1 crown");
        assertThat(played).containsExactly(Puzzle.ALL.get(36).setup());
        assertThat(messages).containsExactly("Solve another puzzle to open this one");
    }

    @Test
    void theSetsOfTenHaveAPageOfTheirOwn() {
        var model = new PuzzlesViewModel(context, Puzzle.PACK, profile.puzzles(), setup -> {});
        assertThat(model.page().getValue()).hasSize(5).allMatch(row -> row.size() == 6);

        give(model, ScreenCommand.NEXT_GROUP);

        assertThat(model.page().getValue()).hasSize(6).allMatch(row -> row.size() == 10);
    }
}
