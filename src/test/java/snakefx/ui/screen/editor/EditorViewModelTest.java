package snakefx.ui.screen.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.input.ScreenCommand.BACK;
import static snakefx.input.ScreenCommand.CONFIRM;
import static snakefx.input.ScreenCommand.DELETE;
import static snakefx.input.ScreenCommand.DOWN;
import static snakefx.input.ScreenCommand.DRAW_LEFT;
import static snakefx.input.ScreenCommand.DRAW_UP;
import static snakefx.input.ScreenCommand.GO_TO_END;
import static snakefx.input.ScreenCommand.LEFT;
import static snakefx.input.ScreenCommand.NEXT_SYMMETRY;
import static snakefx.input.ScreenCommand.NEXT_TOOL;
import static snakefx.input.ScreenCommand.REDO;
import static snakefx.input.ScreenCommand.RIGHT;
import static snakefx.input.ScreenCommand.SAVE;
import static snakefx.input.ScreenCommand.TOGGLE;
import static snakefx.input.ScreenCommand.UNDO;
import static snakefx.input.ScreenCommand.UP;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.Puzzle;
import snakefx.content.level.Brush;
import snakefx.content.level.GoalKind;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Symmetry;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.profile.LevelFile;
import snakefx.profile.OpenLevel;
import snakefx.text.Words;
import snakefx.ui.screen.ViewModelTest;

class EditorViewModelTest extends ViewModelTest {
    private static final String BLANK = ".....\n.....\n.....\n";
    private static final String NAMED = "; name: Box\n" + BLANK;

    @Test
    void spacePaintsAWallAndErasesIt() {
        EditorViewModel model = open(BLANK);

        give(model, TOGGLE, RIGHT, TOGGLE, RIGHT, TOGGLE);
        assertThat(text(model)).isEqualTo(".....\n..###\n.....\n");
        give(model, TOGGLE, LEFT, DELETE);
        assertThat(text(model)).isEqualTo(".....\n..#..\n.....\n");
    }

    @Test
    void aRectangleIsOneStepForUndoAndRedo() {
        EditorViewModel model = open(BLANK);

        give(model, NEXT_TOOL, NEXT_TOOL, UP, TOGGLE, DOWN, DOWN, LEFT, RIGHT, RIGHT, RIGHT, TOGGLE, UNDO);
        assertThat(text(model)).isEqualTo(BLANK);
        give(model, REDO);
        assertThat(text(model)).isEqualTo("..###\n..#.#\n..###\n");
    }

    @Test
    void escapeCancelsALineAndStaysInTheEditor() {
        EditorViewModel model = open(BLANK);

        give(model, NEXT_TOOL, TOGGLE, RIGHT, RIGHT);
        assertThat(text(model)).isEqualTo(".....\n..###\n.....\n");
        give(model, BACK);
        assertThat(text(model)).isEqualTo(BLANK);
        assertThat(routed).isEmpty();
    }

    @Test
    void aMirrorRepeatsAStrokeButNeverTheSnake() {
        EditorViewModel model = open(BLANK);

        give(model, NEXT_SYMMETRY, LEFT, LEFT, DRAW_UP);
        model.editor().brush().set(Brush.Basic.BODY);
        give(model, DOWN, DOWN, RIGHT, DRAW_LEFT);

        assertThat(text(model)).isEqualTo("#...#\n#...#\n>@...\n");
    }

    @Test
    void aBoardThatShrinksAndGrowsAgainLosesNothing() {
        String drawn = "....#\n.>>@.\n#...*\n";
        EditorViewModel model = open(drawn);

        IntStream.of(-1, -1).forEach(model.form().width().step());
        model.form().height().step().accept(-1);
        assertThat(text(model)).isEqualTo("...\n...\n");
        IntStream.of(1, 1).forEach(model.form().width().step());
        model.form().height().step().accept(1);

        assertThat(text(model)).isEqualTo(drawn);
        assertThat(model.history().cannotUndo().getValue()).isTrue();
    }

    @Test
    void aGoalKeepsItsNumberWhileTheOtherKindsPassBy() {
        EditorViewModel model = open("; goal: 7\n" + BLANK);

        IntStream.of(1, 1).forEach(model.form().kind().step());
        settle();

        assertThat(model.review().getValue().goal()).isEqualTo("Race a medium bot to 7 apples");
    }

    @Test
    void theFieldsWriteTheirKeys() {
        EditorViewModel model = open(BLANK);
        DraftForm form = model.form();

        Stream.of("name", "author", "hint").forEach(key -> form.text(key).type().accept("My " + key));
        Stream.of(form.edges(), form.theme(), form.speed(), form.apples())
                .forEach(it -> it.step().accept(1));
        IntStream.of(1, 1, 1).forEach(form.kind().step());
        form.rival().step().accept(1);
        form.number("goal").type().accept("4");
        form.number("par").type().accept("30");
        form.seed().type().accept("-5");
        form.toggle(Twists.byId("winged"));

        assertThat(model.history().draft().comments())
                .containsExactlyInAnyOrder(
                        "; name: My name",
                        "; author: My author",
                        "; hint: My hint",
                        "; edges: wrap",
                        "; theme: orchard",
                        "; speed: 6",
                        "; apples: 2",
                        "; goal: 4",
                        "; rival: hard",
                        "; par: 30",
                        "; seed: -5",
                        "; twists: winged");
    }

    @Test
    void aFieldTakesNoValueThatALevelWouldRefuse() {
        DraftForm form = open(BLANK).form();

        assertThat(form.number("goal").allows()).accepts("", "999999").rejects("0", "-1", "1x", "1000001");
        assertThat(form.seed().allows()).accepts("-", "-9223372036854775808").rejects("9223372036854775808", "1-");
    }

    @Test
    void undoTakesBackAFieldAsAWhole() {
        EditorViewModel model = open(BLANK);
        Stream.of("N", "No", "Nook").forEach(model.form().text("name").type());
        model.form().speed().step().accept(1);

        give(model, UNDO);
        assertThat(text(model)).isEqualTo("; name: Nook\n" + BLANK);
        give(model, UNDO, BACK);
        assertThat(routed).containsExactly(List.of("back"));
    }

    @Test
    void aTwistStaysOnWhileItsMarksAreOnTheBoard() {
        EditorViewModel model = open(">@~..\n....*\n");

        model.form().toggle(Twists.byId("ice"));

        assertThat(model.form().has(Twists.byId("ice")).getValue()).isTrue();
        assertThat(messages).containsExactly("Ice stays on while its marks are on the board.");
    }

    @Test
    void aLevelThatCannotBePlayedSaysWhereAndDoesNotStart() {
        EditorViewModel model = open("; name: Shut in\n>@.#.\n...#*\n");
        settle();

        give(model, CONFIRM);

        String refusal = "This cannot be played: the snake cannot reach this apple (column 5, row 2).";
        assertThat(model.status().getValue()).isEqualTo(refusal);
        assertThat(messages).containsExactly(refusal);
        assertThat(routed).isEmpty();
    }

    @Test
    void theSolverFillsInTheFewestMovesBeforeTheEditorIsLeft() {
        EditorViewModel model = open(">@...\n.....\n....*\n");

        model.form().kind().step().accept(-1);
        model.saveAndLeave();
        model.useName();
        settleAll();

        assertThat(model.status().getValue()).startsWith("The shortest solution takes 5 moves.");
        assertThat(folder.resolve("levels").toFile().list()).containsExactly("level-1.txt");
        assertThat(folder.resolve("levels/level-1.txt")).content().startsWith("; puzzle: 5\n");
        assertThat(routed).containsExactly(List.of("back"));
    }

    @Test
    void anExitBehindADoorWithNoKeyIsNotReadyToPlay() {
        EditorViewModel model = open(">@.#.\n...DE\n");

        settle();

        assertThat(model.status().getValue()).startsWith("This cannot be won").contains("no key");
    }

    @Test
    void aPuzzleWithNoSolutionSaysSo() {
        EditorViewModel model = open("; puzzle: 1\n>@..o\n..x..\n");
        settleAll();

        assertThat(model.status().getValue()).isEqualTo("This puzzle has no solution.");
    }

    @Test
    void aLargeBoardScrollsAndIsPaintedWhereItIsShown() {
        EditorViewModel model = open(LevelDraft.blank(new Size(200, 10)).text());

        give(model, GO_TO_END);
        model.pressAt(new Cell(0, 0), false);
        model.editor().end();

        assertThat(model.frame().getValue().board().size()).isEqualTo(new Size(36, 10));
        assertThat(text(model).indexOf('#')).isEqualTo(100 - 18 + 25);
    }

    @Test
    void everyMazeIsSavedAsItWasOpened() throws IOException {
        for (Maze maze : Maze.ALL) {
            assertSavedUnchanged(maze.level());
        }
    }

    @Test
    void everyPuzzleIsSavedAsItWasOpened() throws IOException {
        for (Puzzle puzzle : Puzzle.ALL) {
            assertSavedUnchanged(puzzle.level());
        }
    }

    @Test
    void changesThatAreOpenAtTheEndStayADraftOfTheirLevel() {
        EditorViewModel model = open(NAMED);
        give(model, SAVE);
        settle();
        give(model, TOGGLE);
        model.close();
        restart();
        assertThat(folder.resolve("levels/level-1.txt")).hasContent(NAMED);

        give(openFirstInTheLibrary(), SAVE);
        settle();

        assertThat(folder.resolve("levels/level-1.txt")).content().contains("#");
        assertThat(profile.levels().listWithDrafts().join()).hasSize(1);
    }

    @Test
    void twoCopiesThatSaveOneLevelKeepBothAndTheSecondIsTold() {
        profile.levels().add(NAMED).join();
        EditorViewModel one = openFirstInTheLibrary();
        EditorViewModel other = openFirstInTheLibrary();

        give(one, TOGGLE, SAVE);
        give(other, LEFT, TOGGLE, SAVE, SAVE);
        settle();

        assertThat(folder.resolve("levels/level-1.txt")).content().contains("..#..");
        assertThat(folder.resolve("levels/level-2.txt")).content().contains(".#...");
        assertThat(folder.resolve("levels").toFile().list()).hasSize(2);
        assertThat(messages)
                .filteredOn(message -> message.startsWith("level-1.txt was changed elsewhere"))
                .hasSize(1);
    }

    @Test
    void aLevelThatIsNotUtf8OpensWithAWarningAndNoSaveDestroysIt() throws IOException {
        byte[] original = ("; name: Café\n" + BLANK).getBytes(StandardCharsets.ISO_8859_1);
        Path file =
                Files.write(Files.createDirectories(folder.resolve("levels")).resolve("cafe.txt"), original);
        EditorViewModel model = openFirstInTheLibrary();
        settle();
        assertThat(model.status().getValue()).contains("line 1", "not saved as UTF-8");

        give(model, TOGGLE, SAVE);
        profile.levels().rename(file, "Bar").join();

        assertThat(file).hasBinaryContent(original);
        assertThat(folder.resolve("levels").toFile().list()).hasSize(3);
    }

    @Test
    void theWindowStaysIfNotEvenADraftCanBeWritten() throws IOException {
        Files.createFile(folder.resolve("drafts"));
        EditorViewModel model = open(BLANK);
        assertThat(model.prepareToQuit()).isTrue();

        give(model, TOGGLE);

        assertThat(model.prepareToQuit()).isFalse();
    }

    @Test
    void changesThatAreDroppedAreNotSaved() {
        EditorViewModel model = open(BLANK);

        give(model, TOGGLE, BACK);
        assertThat(routed).isEmpty();
        model.leaveWithoutSaving();
        model.close();

        assertThat(routed).containsExactly(List.of("back"));
        assertThat(profile.levels().listWithDrafts().join()).isEmpty();
    }

    @Test
    void aSaveThatFailsIsToldEachTimeAndTheLevelStaysOpen() throws IOException {
        Path inTheWay = Files.createFile(folder.resolve("levels"));
        EditorViewModel model = open(NAMED);
        give(model, TOGGLE, BACK);
        for (int tries = 0; tries < 2; tries++) {
            model.saveAndLeave();
            settle();
        }
        assertThat(messages).hasSize(2).allMatch(message -> message.startsWith("Cannot write " + inTheWay));
        assertThat(routed).isEmpty();

        Files.delete(inTheWay);
        model.saveAndLeave();
        settle();
        assertThat(inTheWay.resolve("level-1.txt")).content().contains("#");
        assertThat(routed).containsExactly(List.of("back"));
    }

    @Test
    void everyChoiceHasItsWords() {
        Words words = context.words();

        assertThat(Brush.all()).allMatch(it -> it.isCreature() || words.bundle().containsKey("brush.help." + it.id()));
        assertThat(GoalKind.values()).allMatch(it -> words.bundle().containsKey("editor.kind.help." + it.id()));
        assertThat(Symmetry.values()).allMatch(it -> words.bundle().containsKey("editor.symmetry." + it.id()));
    }

    private void assertSavedUnchanged(Level level) throws IOException {
        Path file = folder.resolve("levels/level-1.txt");
        profile.levels().add(level.text()).join();
        give(openFirstInTheLibrary(), SAVE);
        settleAll();

        Level saved = LevelReader.read(file);
        assertThat(saved.id()).isEqualTo(level.id());
        assertThat(saved.keys()).isEqualTo(level.keys());
        Files.delete(file);
    }

    /** Waits for the review, the solver and the save, each of which starts when the one before it is done. */
    private void settleAll() {
        settle();
        settle();
        settle();
    }

    private EditorViewModel open(String level) {
        return open(profile.levels().open(LevelDraft.of(LevelReader.parse(level, ""))));
    }

    private EditorViewModel open(OpenLevel level) {
        return new EditorViewModel(context, level, file -> {}, routes(EditorViewModel.Routes.class));
    }

    private EditorViewModel openFirstInTheLibrary() {
        return open(profile.levels()
                .open((LevelFile.Good) profile.levels().listWithDrafts().join().get(0)));
    }

    private static String text(EditorViewModel model) {
        return model.history().draft().text();
    }
}
