package snakefx.ui.screen.life;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.input.ScreenCommand.BACK;
import static snakefx.input.ScreenCommand.CONFIRM;
import static snakefx.input.ScreenCommand.DRAW_DOWN;
import static snakefx.input.ScreenCommand.DRAW_RIGHT;
import static snakefx.input.ScreenCommand.NEXT_GENERATION;
import static snakefx.input.ScreenCommand.RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import snakefx.content.LibraryPattern;
import snakefx.input.Command;
import snakefx.input.ScreenCommand;
import snakefx.life.Bounds;
import snakefx.life.Pattern;
import snakefx.life.format.PatternReader;
import snakefx.player.Achievement;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.LifeFormat;
import snakefx.ui.screen.ViewModelTest;
import snakefx.ui.screen.system.FileDialogs;

class LifeViewModelTest extends ViewModelTest {
    private LifeViewModel model;

    @AfterEach
    void close() {
        model.close();
    }

    @Test
    void theFirstVisitWelcomesWithAGunUntilItRuns() {
        open(Optional.empty());
        expect("0", "36");
        assertThat(model.welcomes().getValue()).isTrue();

        give(model, NEXT_GENERATION);
        expect("1", "39");
        assertThat(model.welcomes().getValue()).isFalse();
    }

    @Test
    void aGivenPatternIsFittedOnceTheViewHasASizeAndStepsByAGeneration() {
        open("200o!");
        give(model, NEXT_GENERATION);

        expect("1", "594");
        assertThat(model.camera().viewport().cellSize()).isEqualTo(2);
    }

    @Test
    void aBadRuleIsExplainedAndItsDialogStaysOpen() {
        open("o!");

        type(ScreenCommand.RULE, "B0/S");

        assertThat(model.dialogs().error().getValue()).contains("B0");
        assertThat(hints(model)).containsExactly("Enter=Use this rule", "Esc=Cancel");
    }

    @Test
    void aGliderEarnsItsAchievementOnceItRunsAndItsSpeedIsTold() {
        open("!\n.");
        model.dialogs().stamp(LibraryPattern.GLIDER);
        give(model, ScreenCommand.TURN, CONFIRM);
        expect("0", "5");
        assertThat(profile.awards().value().has(Achievement.GLIDER)).isFalse();

        give(model, NEXT_GENERATION);
        expect("1", "5");

        assertThat(profile.awards().value().has(Achievement.GLIDER)).isTrue();
        assertThat(model.figures().fate().getValue()).isEqualTo("Moves at c/4, with period 4");
    }

    @Test
    void aJumpArrivesAndTheViewThenFitsThePattern() {
        open("b2o$2o$bo");

        type(ScreenCommand.GO_TO, "10^18");
        expect("1 × 10^18", "116");
        give(model, ScreenCommand.FIT);

        await(() -> model.camera().viewport().shift() > 50);
        assertThat(model.camera().viewport().visible().width()).isGreaterThan(500_000_000_000_000_000L);
        assertThat(model.figures().exact().getValue()).contains("1,000,000,000,000,000,000");
    }

    @Test
    void escapeStopsAJumpThatWouldNeverEnd() {
        open("x = 3, y = 3, rule = B3/S23:T64,64\nbo$2bo$3o!");
        type(ScreenCommand.GO_TO, "2^40");
        await(() ->
                model.picture().getValue() != null && model.picture().getValue().generation() > 0);
        assertThat(hints(model)).containsExactly("Esc=Stop the jump");

        give(model, BACK);

        await(() -> !model.picture().getValue().isBehind());
        assertThat(hints(model)).contains("Space=Run");
    }

    @Test
    void steppingBackStopsAtTheLastEdit() {
        open("b2o$2o$bo");
        give(model, NEXT_GENERATION, NEXT_GENERATION, ScreenCommand.PREVIOUS_GENERATION);
        expect("1", "6");
        assertThat(model.figures().populations().getValue()).endsWith(6.0);

        give(model, ScreenCommand.PREVIOUS_GENERATION, ScreenCommand.PREVIOUS_GENERATION);

        expect("0", "5");
        assertThat(messages)
                .containsExactly("The board was last changed in generation 0, so it cannot go further back.");
    }

    @Test
    void theKeyboardSelectsTurnsAndMovesAndTheResultIsStored() {
        open("#CXRLE Pos=0,0\n2o3bo$o!");
        expect("0", "4");

        give(model, DRAW_RIGHT, DRAW_DOWN, ScreenCommand.TURN, CONFIRM);
        await(() -> model.tools().held().get().isPresent());
        give(model, RIGHT, RIGHT, CONFIRM);
        expect("0", "4");
        model.close();
        restart();

        assertThat(profile.openLife().awaitFirst().board()).isEqualTo(PatternReader.parse("#CXRLE Pos=2,0\n2obo$bo!"));
    }

    @Test
    void aDragSelectsAndTheSelectionIsFilledAndCleared() {
        open("#CXRLE Pos=-1,-1\no!");
        give(model, ScreenCommand.SELECT_TOOL);
        model.tools().press();
        model.tools().drag(new LifeCell(0, 0), new LifeCell(19, 9));
        assertThat(model.tools().selection().get()).contains(new Bounds(0, 0, 19, 9));

        give(model, ScreenCommand.RANDOM_SOUP);
        await(() -> model.picture().getValue() != null
                && model.picture().getValue().population().intValue() > 10);
        give(model, ScreenCommand.CLEAR);

        expect("0", "1");
    }

    @Test
    void theSpeedGoesOnInPowersOfTwo() {
        open("3o!");
        IntStream.range(0, 21).forEach(any -> give(model, ScreenCommand.FASTER));
        assertThat(model.speedLabel().getValue()).isEqualTo("2^20/frame");

        give(model, ScreenCommand.TOGGLE);
        await(() ->
                model.picture().getValue() != null && model.picture().getValue().generation() > 1 << 21);

        assertThat(model.picture().getValue().population()).isEqualTo(3);
    }

    @Test
    void aDrawingThatAFileReplacesCanBeBroughtBackAfterARestart() {
        open("!\n.");
        give(model, CONFIRM, RIGHT, CONFIRM);
        expect("0", "2");
        for (Optional<Pattern> given : List.of(Optional.of(PatternReader.parse("7o!")), Optional.<Pattern>empty())) {
            model.close();
            restart();
            open(given);
            expect("0", "7");
        }
        assertThat(messages).containsExactly("The board before is kept. O shows the earlier boards.");

        give(model, ScreenCommand.EARLIER_BOARDS);
        await(() -> model.dialogs().open().get() == LifeDialogs.Dialog.EARLIER_BOARDS);
        assertThat(model.earlier().cards().getValue()).hasSize(1);
        model.reopen(model.earlier().cards().getValue().get(0));

        expect("0", "2");
    }

    @Test
    void theBoardThatVersion1KeptOpens() throws IOException, StorageException {
        Path fixture = Path.of("src/test/resources/fixtures/format-1");
        Files.copy(fixture.resolve("life.json"), folder.resolve("life.json"));

        open(Optional.empty());

        assertThat(profile.openLife().awaitFirst())
                .isEqualTo(new DataFolder(fixture).life().read().value())
                .isNotEqualTo(LifeFormat.FIRST_VISIT);
    }

    private void open(String pattern) {
        open(Optional.of(PatternReader.parse(pattern)));
    }

    private void open(Optional<Pattern> pattern) {
        model = new LifeViewModel(
                context,
                profile.openLife(),
                routes(FileDialogs.class),
                profile.clock(),
                pattern,
                Optional.empty(),
                profile::judgeLife);
        model.camera().resize(400, 300, 1);
    }

    private void type(Command opening, String text) {
        give(model, opening);
        await(() -> model.dialogs().open().get() != LifeDialogs.Dialog.NONE);
        model.dialogs().text().set(text);
        model.dialogs().useText();
    }

    private void expect(String generation, String population) {
        await(() -> generation.equals(model.figures().generation().getValue())
                && population.equals(model.figures().population().getValue()));
    }

    private void await(BooleanSupplier condition) {
        do {
            pass(model, 0);
            settle();
        } while (!condition.getAsBoolean());
    }
}
