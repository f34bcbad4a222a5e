package snakefx.ui.screen.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import snakefx.common.DaemonThreads;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelException;
import snakefx.content.level.Pack;
import snakefx.content.level.SharedLevel;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Direction;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.profile.LevelFile;
import snakefx.profile.LevelRepository;
import snakefx.profile.OpenLevel;
import snakefx.profile.Profile;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.BackgroundTasks;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.system.ClipboardText;
import snakefx.ui.screen.system.FileDialogs;

/** The library of the player's own levels and packs. */
public final class LibraryViewModel extends ViewModel {
    private static final int MOST_PROBLEMS = 3;

    /** The screens that the library leads to. */
    public interface Routes {
        void play(Setup setup);

        void openCode(String text);

        void open(Pack pack);

        void edit(OpenLevel level, Consumer<Optional<Path>> onClosed);
    }

    /** A name that the player is asked for, and what is done with it. The first two are keys of words. */
    record Question(String title, String action, Consumer<String> answer) {}

    private final Profile profile;

    private final PackMaker maker;
    private final LevelRepository levels;
    private final Routes routes;
    private final BackgroundTasks listing;
    private final BackgroundTasks drawing;
    private final LevelPages pages;
    private final Additions additions;
    private final ObservableList<LevelRepository.Deleted> deleted = FXCollections.observableArrayList();
    private final BooleanProperty gridFocused = new SimpleBooleanProperty(true);
    private final ObjectProperty<Optional<Question>> question = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty newName = new SimpleStringProperty("");

    public LibraryViewModel(ScreenContext context, Profile profile, FileDialogs dialogs, Routes routes) {
        super(context);
        this.profile = profile;

        levels = profile.levels();
        this.routes = routes;
        listing = new BackgroundTasks(context::words, notifier);
        drawing = new BackgroundTasks(context::words, notifier);
        pages = new LevelPages(drawing, words);
        additions = new Additions(profile, tasks, words, notifier, this::reload, routes::openCode);
        maker = new PackMaker(profile, dialogs, tasks, words, notifier);
        commandsDependOn(gridFocused, question, maker.chosen(), deleted, pages.selected());
        reload(Optional.empty());
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.ORCHARD);
    }

    @Override
    public boolean openFile(Path file) {
        return additions.drop(file, pages.all());
    }

    LevelPages pages() {
        return pages;
    }

    ObservableValue<BoardLook> lookOf(LevelCard card) {
        return lookIn(card.theme());
    }

    /** Returns what a tile says of a file. */
    String titleOf(LevelFile file) {
        String name = LevelCard.nameOf(file);
        if (maker.chosen().contains(file.path())) {
            return "✓" + (maker.chosen().indexOf(file.path()) + 1) + " " + name;
        }
        return file.isDraft()
                ? words.format("library.draft", name.isEmpty() ? words.get("editor.unnamed") : name)
                : name;
    }

    String twistsOf(LevelCard card) {
        return phrases.twists(card.twists());
    }

    /** Returns a card's first few problems, one to a line. */
    String problemsOf(LevelCard card) {
        String first = card.problems().stream().limit(MOST_PROBLEMS).collect(Collectors.joining("\n"));
        return words.format(
                "editor.warnings", first, Math.max(0, card.problems().size() - MOST_PROBLEMS));
    }

    List<LevelCard> samples() {
        return LevelCard.samples(words);
    }

    ObservableValue<String> count() {
        return pages.files()
                .map(files -> words.format("library.count", files.size()))
                .orElse("");
    }

    ObservableValue<String> pageNumber() {
        return Bindings.createStringBinding(
                () -> words.format(
                        "library.page.number", pages.index().get() / LevelPages.PAGE_SIZE + 1, pages.pageCount()),
                pages.index(),
                pages.files());
    }

    ObservableValue<Boolean> canUndo() {
        return Bindings.isNotEmpty(deleted);
    }

    BooleanProperty gridFocused() {
        return gridFocused;
    }

    ObservableValue<Optional<Question>> question() {
        return question;
    }

    String word(String key) {
        return words.get(key);
    }

    ObservableList<Path> chosen() {
        return maker.chosen();
    }

    String progressOf(LevelFile file) {
        return LevelCard.progressOf(file, profile, words);
    }

    StringProperty newName() {
        return newName;
    }

    void create() {
        routes.edit(levels.open(LevelDraft.blank(Mode.CLASSIC.size())), this::reload);
    }

    /** Plays the selected level, or goes on with the selected draft. */
    void open() {
        if (isOnADraft()) {
            edit();
        } else {
            play();
        }
    }

    void play() {
        selectedFile()
                .filter(LevelFile.OfPack.class::isInstance)
                .ifPresent(file -> routes.open(((LevelFile.OfPack) file).pack()));
        withLevel(file -> {
            try {
                routes.play(Setup.of(Mode.CLASSIC, file.level()));
            } catch (LevelException e) {
                notifier.warn(words.refusal("new-game.refused", e));
            }
        });
    }

    void edit() {
        withLevel(file -> routes.edit(levels.open(file), this::reload));
    }

    void duplicate() {
        withLevel(file -> {
            String name = words.format("library.copy", file.level().name());
            additions.store(LevelDraft.of(file.level()).withKey("name", name).text(), name);
        });
    }

    void share() {
        withLevel(file -> {
            ClipboardText.set(SharedLevel.text(file.level()));
            notifier.inform(words.format("library.shared", titleOf(file)));
        });
    }

    void beginRenaming() {
        withLevel(file -> {
            newName.set(file.level().name());
            question.set(Optional.of(new Question("library.name", "library.rename", this::rename)));
        });
    }

    void answer() {
        Optional<Question> asked = question.get();
        cancelQuestion();
        asked.ifPresent(it -> it.answer().accept(newName.get()));
    }

    /** Chooses the selected level for a new pack, or takes it out again. */
    void choose() {
        withLevel(file -> {
            if (!file.isDraft()) {
                maker.toggle(file.path());
            }
        });
    }

    void beginPack() {
        maker.begin(pages.all(), labelOf(List.of(ScreenCommand.TOGGLE))).ifPresent(save -> {
            newName.set(words.get("library.pack.unnamed"));
            question.set(Optional.of(new Question("library.pack.name", "editor.save", save)));
        });
    }

    private void rename(String name) {
        withLevel(file -> tasks.awaitSave(levels.rename(file.path(), name), saved -> {
            saved.spared()
                    .ifPresent(other -> notifier.warn(words.format(
                            "library.spared", other.getFileName(), saved.path().getFileName())));
            reload(saved.path());
        }));
    }

    void cancelQuestion() {
        question.set(Optional.empty());
    }

    void delete() {
        selectedFile().ifPresent(file -> {
            // The level leaves the list at once, so that a second press cannot delete the same file again.
            listing.cancelAll();
            pages.show(
                    pages.all().stream()
                            .filter(other -> !other.path().equals(file.path()))
                            .toList(),
                    Optional.empty());
            tasks.awaitSave(levels.delete(file.path()), kept -> {
                deleted.add(kept);
                notifier.inform(words.format(
                        "library.deleted", titleOf(file), keyLabels().of(ScreenCommand.UNDO)));
            });
            reload(Optional.empty());
        });
    }

    /** Brings back the level that was deleted last. If that fails, it can be tried again. */
    void undo() {
        if (!deleted.isEmpty()) {
            LevelRepository.Deleted last = deleted.remove(deleted.size() - 1);
            tasks.runOn(
                    task -> DaemonThreads.create(BackgroundTasks.THREAD_NAME, task)
                            .start(),
                    levels.restore(last)::get,
                    this::reload,
                    failure -> {
                        deleted.add(last);
                        tasks.report(failure);
                    });
        }
    }

    void paste() {
        paste(ClipboardText.get());
    }

    /** Adds the level in a text. If the text is no level but holds a code, that game begins. */
    public void paste(String text) {
        additions.paste(text);
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (question.get().isPresent()) {
            table.hint("hint.use-name", ScreenCommand.CONFIRM);
            table.on(ScreenCommand.BACK, this::cancelQuestion).label("hint.cancel");
            return;
        }
        if (selectedFile().isPresent()) {
            addLevelCommands(table);
        }
        table.on(ScreenCommand.NEW_LEVEL, this::create).label("library.hint.new");
        CommandTable.Row paste = table.on(ScreenCommand.PASTE, this::paste);
        if (deleted.isEmpty()) {
            paste.label("library.hint.paste");
        } else {
            table.on(ScreenCommand.UNDO, this::undo).label("hint.undo");
        }
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected void onClose() {
        listing.cancelAll();
        drawing.cancelAll();
    }

    private void addLevelCommands(CommandTable table) {
        if (gridFocused.get()) {
            table.on(ScreenCommand.ARROWS, command -> {
                        Direction way = command.direction().orElseThrow();
                        if (pages.index().get() + way.dy() * LevelPages.COLUMNS >= 0) {
                            pages.move(way.dx() + way.dy() * LevelPages.COLUMNS);
                        }
                    })
                    .repeating();
            table.on(ScreenCommand.CONFIRM, this::open).label(isOnADraft() ? "library.go-on" : "home.play");
            table.on(ScreenCommand.TOGGLE, this::choose);
        } else {
            table.hint("hint.confirm", ScreenCommand.CONFIRM);
        }
        table.on(ScreenCommand.MAKE_PACK, this::beginPack);
        table.on(ScreenCommand.PAGE_UP, () -> pages.move(-LevelPages.PAGE_SIZE)).repeating();
        table.on(ScreenCommand.PAGE_DOWN, () -> pages.move(LevelPages.PAGE_SIZE))
                .repeating();
        table.on(ScreenCommand.GO_TO_START, () -> pages.select(0));
        table.on(ScreenCommand.GO_TO_END, () -> pages.select(pages.all().size()));
        table.on(ScreenCommand.PLAY, this::play);
        table.on(ScreenCommand.EDIT, this::edit).label("library.edit");
        table.on(ScreenCommand.DUPLICATE, this::duplicate);
        if (!isOnADraft()) {
            table.on(ScreenCommand.RENAME, this::beginRenaming);
        }
        table.on(ScreenCommand.SHARE, this::share).label("library.share");
        table.on(ScreenCommand.DELETE, this::delete).label("library.delete");
    }

    private void reload(Path wanted) {
        reload(Optional.of(wanted));
    }

    private void reload(Optional<Path> wanted) {
        listing.cancelAll();
        listing.run(
                levels.listWithDrafts()
                        .thenCombine(
                                profile.packs().list(),
                                (own, packs) -> Stream.concat(own.stream(), packs.stream())
                                        .toList())::get,
                files -> {
                    // The level that is being renamed must stay the selected one.
                    Optional<Path> current = selectedFile().map(LevelFile::path);
                    pages.show(files, question.get().isPresent() ? current : wanted.or(() -> current));
                });
    }

    private boolean isOnADraft() {
        return selectedFile().filter(LevelFile::isDraft).isPresent();
    }

    private Optional<LevelFile> selectedFile() {
        return pages.selected().get().map(LevelPages.Slot::file);
    }

    /** Acts on the selected level, or says why its file cannot be read. */
    private void withLevel(Consumer<LevelFile.Good> action) {
        selectedFile().ifPresent(file -> {
            if (file instanceof LevelFile.Good good) {
                action.accept(good);
            } else if (file instanceof LevelFile.Bad bad) {
                additions.warnOf(bad);
            }
        });
    }
}
