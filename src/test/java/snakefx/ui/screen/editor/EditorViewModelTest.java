package snakefx.ui.screen.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import snakefx.content.level.LevelDraft;
import snakefx.engine.grid.Size;
import snakefx.input.ScreenCommand;
import snakefx.ui.screen.ViewModelTest;

class EditorViewModelTest extends ViewModelTest {
    @Test
    void aSaveThatFailsIsToldEachTimeAndTheLevelStaysOpen() throws IOException {
        Path inTheWay = Files.createFile(folder.resolve("levels"));
        EditorViewModel model = open();
        give(model, ScreenCommand.TOGGLE, ScreenCommand.BACK);

        for (int tries = 0; tries < 2; tries++) {
            model.saveAndLeave();
            settle();
        }

        assertThat(model.prepareToQuit()).isFalse();
        assertThat(messages).hasSize(3).allMatch(message -> message.startsWith("Cannot write " + inTheWay));
        assertThat(routed).isEmpty();

        Files.delete(inTheWay);
        model.saveAndLeave();
        settle();
        assertThat(inTheWay.resolve("level-1.txt")).content().contains("#");
        assertThat(routed).containsExactly(List.of("back"));
    }

    @Test
    void undoTakesBackAFieldAsItDoesAStroke() {
        EditorViewModel model = open();
        model.name().set("Nook");
        model.stepGoal(1);

        give(model, ScreenCommand.UNDO);
        assertThat(List.of(model.name().get(), model.form().getValue().goal())).containsExactly("Nook", "None");
        give(model, ScreenCommand.UNDO, ScreenCommand.BACK);
        assertThat(model.name().get()).isEmpty();
        assertThat(routed).containsExactly(List.of("back"));
    }

    private EditorViewModel open() {
        return new EditorViewModel(
                context,
                LevelDraft.blank(new Size(8, 5)),
                Optional.empty(),
                profile.levels(),
                file -> {},
                routes(EditorViewModel.Routes.class));
    }
}
