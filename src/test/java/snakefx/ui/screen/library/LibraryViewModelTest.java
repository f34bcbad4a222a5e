package snakefx.ui.screen.library;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.input.ScreenCommand.CONFIRM;
import static snakefx.input.ScreenCommand.DELETE;
import static snakefx.input.ScreenCommand.DOWN;
import static snakefx.input.ScreenCommand.DUPLICATE;
import static snakefx.input.ScreenCommand.EDIT;
import static snakefx.input.ScreenCommand.PASTE;
import static snakefx.input.ScreenCommand.RENAME;
import static snakefx.input.ScreenCommand.RIGHT;
import static snakefx.input.ScreenCommand.SHARE;
import static snakefx.input.ScreenCommand.UNDO;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Survive;
import snakefx.content.level.Pack;
import snakefx.content.twist.Twists;
import snakefx.input.ScreenCommand;
import snakefx.profile.OpenLevel;
import snakefx.testing.Packs;
import snakefx.testing.ShortCodes;
import snakefx.ui.screen.ViewModelTest;
import snakefx.ui.screen.system.ClipboardText;
import snakefx.ui.screen.system.FileDialogs;

class LibraryViewModelTest extends ViewModelTest {
    private static final String GRID = ">@...\n....*\n";

    private final FileDialogs dialogs = new FileDialogs() {
        @Override
        public Optional<Path> open(String title) {
            return Optional.empty();
        }

        @Override
        public Optional<Path> save(String title, String suggestedName) {
            return Optional.of(folder.resolve(suggestedName));
        }
    };

    @Test
    void levelsAreListedByNameWithNumbersInOrder() throws IOException {
        write("a.txt", "; name: Zoo\n" + GRID);
        write("level-10.txt", GRID);
        write("level-2.txt", GRID);

        assertThat(names(open())).containsExactly("level-2", "level-10", "Zoo");
    }

    @Test
    void theArrowsLeadOnToTheNextPage() throws IOException {
        for (int number = 1; number <= 11; number++) {
            write("level-" + number + ".txt", GRID);
        }
        LibraryViewModel model = open();

        give(model, RIGHT, DOWN, DOWN, DOWN);

        assertThat(selected(model)).isEqualTo("level-11");
        assertThat(model.pageNumber().getValue()).isEqualTo("2 of 2");
        assertThat(model.pages().page().get()).hasSize(2);
    }

    @Test
    void aLevelPlaysWithAllItsKeys() throws IOException {
        write("a.txt", "; speed: 8\n; survive: 20\n; twists: winged\n" + GRID);

        give(open(), CONFIRM);

        Setup setup = (Setup) routed.get(0).get(1);
        assertThat(setup.speed()).isEqualTo(8);
        assertThat(setup.objective()).isEqualTo(new Survive(20));
        assertThat(setup.twists()).containsExactly(Twists.byId("winged"));
    }

    @Test
    void aLevelThatCannotBePlayedSaysWhyAndCanBeEdited() throws IOException {
        Path file = write("a.txt", ">@.#.\n...#*\n");
        LibraryViewModel model = open();

        give(model, CONFIRM, EDIT);

        assertThat(messages).singleElement().asString().contains("cannot reach this apple");
        assertThat(routed).hasSize(1);
        assertThat(((OpenLevel) routed.get(0).get(1)).file()).contains(file);
    }

    @Test
    void aFileThatIsNoLevelIsListedAndLeftAsItIs() throws IOException {
        Path file = write("a.txt", "..\n.z");
        LibraryViewModel model = open();

        give(model, EDIT, RENAME, DUPLICATE);
        settleAll();

        assertThat(messages).hasSize(3).allMatch(message -> message.startsWith("a.txt is not a level: line 2"));
        assertThat(names(model)).containsExactly("a.txt");
        assertThat(file).hasContent("..\n.z");
    }

    @Test
    void aDuplicateIsRenamedWithoutTouchingTheOriginal() throws IOException {
        Path original = write("a.txt", "; name: Nook\n; by me\n" + GRID);
        LibraryViewModel model = open();

        give(model, DUPLICATE);
        settleAll();
        assertThat(selected(model)).isEqualTo("Nook (copy)");
        give(model, RENAME);
        model.newName().set("Cranny");
        model.answer();
        settleAll();

        assertThat(selected(model)).isEqualTo("Cranny");
        assertThat(folder.resolve("levels/level-1.txt")).hasContent("; name: Cranny\n; by me\n" + GRID);
        assertThat(original).hasContent("; name: Nook\n; by me\n" + GRID);
    }

    @Test
    void deletedLevelsComeBackLastFirst() throws IOException {
        write("a.txt", GRID);
        write("b.txt", GRID);
        LibraryViewModel model = open();
        for (int deletes = 0; deletes < 2; deletes++) {
            give(model, DELETE);
            settleAll();
        }
        assertThat(names(model)).isEmpty();

        give(model, UNDO);
        settleAll();

        assertThat(names(model)).containsExactly("b");
        assertThat(folder.resolve("levels/deleted/a.txt")).hasContent(GRID);
    }

    @Test
    void undoNeverReplacesALevelThatHasTakenTheFile() throws IOException {
        write("level-1.txt", "; name: Old\n" + GRID);
        LibraryViewModel model = open();
        give(model, DELETE);
        settleAll();
        paste(model, "; name: New\n" + GRID);

        give(model, UNDO);
        settleAll();

        assertThat(names(model)).containsExactly("New", "Old");
    }

    @Test
    void aSharedLevelKeepsItsNameAndIsAddedOnlyOnce() throws IOException {
        write("nook.txt", GRID);
        LibraryViewModel model = open();
        give(model, SHARE, DELETE);
        settleAll();
        String shared = ClipboardText.get();

        paste(model, "Try this:\n```text\n" + shared + "```");
        paste(model, shared);

        assertThat(shared).isEqualTo("; name: nook\n" + GRID);
        assertThat(names(model)).containsExactly("nook");
        assertThat(messages).endsWith("Added nook.", "nook is among your levels already.");
    }

    @Test
    void aPastedCodeStartsItsGame() {
        String code = ShortCodes.of(Setup.of(Mode.CLASSIC), 7);

        paste(open(), "Beat me!\n" + code);

        assertThat(routed).containsExactly(List.of("openCode", ClipboardText.get()));
    }

    @Test
    void otherPastedTextIsRefusedWithItsCause() {
        LibraryViewModel model = open();

        paste(model, "..\n.z");
        paste(model, " ");

        assertThat(messages).hasSize(2);
        assertThat(messages.get(0)).startsWith("That text is not a level: line 2, column 2");
        assertThat(messages.get(1)).startsWith("There is no text to paste.");
        assertThat(names(model)).isEmpty();
    }

    @Test
    void aDroppedFileIsCopiedInAndAReplayIsLeftToTheWindow() throws IOException {
        Path dropped = Files.writeString(folder.resolve("Gift.txt"), GRID);
        LibraryViewModel model = open();

        assertThat(model.openFile(dropped)).isTrue();
        assertThat(model.openFile(folder.resolve("run.json"))).isFalse();
        settleAll();

        assertThat(names(model)).containsExactly("Gift");
        assertThat(dropped).exists();
    }

    @Test
    void chosenLevelsMakeAPackThatIsInstalledByADropAndKeepsItsStarsThroughANewVersion() throws IOException {
        write("a.txt", "; name: Alpha\n; goal: 1\n>@*...\n......");
        write("b.txt", "; name: Beta\n; goal: 1\n>@.*..\n......");
        LibraryViewModel model = open();
        give(
                model,
                ScreenCommand.RIGHT,
                ScreenCommand.TOGGLE,
                ScreenCommand.LEFT,
                ScreenCommand.TOGGLE,
                ScreenCommand.MAKE_PACK);
        model.newName().set("Garden walks");
        model.answer();
        settleAll();

        model.openFile(folder.resolve("garden-walks.zip"));
        settleAll();
        give(model, ScreenCommand.CONFIRM);
        Pack pack = (Pack) routed.get(0).get(1);
        profile.campaign().change(old -> old.withWin(Maze.in(pack).get(0), 1, 1));
        model.openFile(folder.resolve("garden-walks.zip"));
        settleAll();

        assertThat(pack.entries()).extracting(Pack.Entry::id).containsExactly("garden-walks/b", "garden-walks/a");
        assertThat(model.pages().all()).extracting(model::progressOf).containsExactly("3 of 6 stars", "", "");
        assertThat(folder.resolve("packs/deleted")).isNotEmptyDirectory();
    }

    @Test
    void aDeletedPackComesBackAndAFileThatIsNoPackIsRefused() throws IOException {
        Packs.zip(Files.createDirectories(folder.resolve("packs")).resolve("walks.zip"), Packs.WALKS);
        LibraryViewModel model = open();

        give(model, ScreenCommand.DELETE);
        settleAll();
        assertThat(model.pages().all()).isEmpty();
        give(model, ScreenCommand.UNDO);
        model.openFile(Files.writeString(folder.resolve("cut.zip"), "PK"));
        settleAll();

        assertThat(model.pages().all()).extracting(LevelCard::nameOf).containsExactly("Garden walks");
        assertThat(messages)
                .contains("cut.zip is not a pack: it is not a zip, or it is cut off, damaged or encrypted.");
    }

    private LibraryViewModel open() {
        var model = new LibraryViewModel(context, profile, dialogs, routes(LibraryViewModel.Routes.class));
        settleAll();
        return model;
    }

    private void paste(LibraryViewModel model, String text) {
        ClipboardText.set(text);
        give(model, PASTE);
        settleAll();
    }

    /** Waits for the reading, the save and the new list, each of which starts when the one before it is done. */
    private void settleAll() {
        settle();
        settle();
        settle();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder.resolve("levels")).resolve(name), text);
    }

    private static List<String> names(LibraryViewModel model) {
        return model.pages().all().stream().map(LevelCard::nameOf).toList();
    }

    private static String selected(LibraryViewModel model) {
        return LevelCard.nameOf(model.pages().selected().get().orElseThrow().file());
    }
}
