package snakefx.ui.screen.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelException;
import snakefx.content.level.Pack;
import snakefx.content.level.PackReader;
import snakefx.content.level.PackWriter;
import snakefx.content.level.SharedLevel;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Direction;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.profile.LevelFile;
import snakefx.profile.LevelRepository;
import snakefx.profile.OpenLevel;
import snakefx.profile.PackRepository;
import snakefx.profile.Profile;
import snakefx.replay.Challenge;
import snakefx.text.Phrases;
import snakefx.text.Words;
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
    private final FileDialogs dialogs;
    private final PackMaker maker = new PackMaker();
    private final LevelRepository levels;
    private final Routes routes;
    private final BackgroundTasks listing;
    private final BackgroundTasks drawing;
    private final LevelPages pages;
    private final ObservableList<LevelRepository.Deleted> deleted = FXCollections.observableArrayList();
    private final BooleanProperty gridFocused = new SimpleBooleanProperty(true);
    private final ObjectProperty<Optional<Question>> question = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty newName = new SimpleStringProperty("");

    public LibraryViewModel(ScreenContext context, Profile profile, FileDialogs dialogs, Routes routes) {
        super(context);
        this.profile = profile;
        this.dialogs = dialogs;
        levels = profile.levels();
        this.routes = routes;
        listing = new BackgroundTasks(context::words, notifier);
        drawing = new BackgroundTasks(context::words, notifier);
        pages = new LevelPages(drawing, words);
        commandsDependOn(gridFocused, question, maker.chosen(), deleted, pages.selected());
        reload(Optional.empty());
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.ORCHARD);
    }

    /** Adds a dropped file. A replay is left to the window, which plays it. */
    @Override
    public boolean openFile(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            return false;
        }
        tasks.run(() -> PackReader.isPack(file) ? PackRepository.read(file) : LevelRepository.read(file), found -> {
            if (found instanceof LevelFile.Good good) {
                add(good.level(), pages.all());
            } else if (found instanceof LevelFile.OfPack pack) {
                tasks.awaitSave(profile.packs().install(pack), path -> {
                    notifier.inform(words.format("library.added", LevelCard.nameOf(pack)));
                    reload(path);
                });
            } else if (found instanceof LevelFile.Bad bad) {
                warnOf(bad);
            }
        });
        return true;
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

    /**
     * Returns how far the player is with a pack, or with a level that earns stars. It is an empty string for any other.
     */
    String progressOf(LevelFile file) {
        Optional<Pack> pack = file instanceof LevelFile.OfPack it
                ? Optional.of(it.pack())
                : file instanceof LevelFile.Good it ? Maze.alone(it.level()).map(Maze::pack) : Optional.empty();
        return pack.map(it -> it.hasPuzzles()
                        ? words.format(
                                "puzzles.solved",
                                profile.puzzles().value().solvedCount(it),
                                it.entries().size())
                        : words.format(
                                "campaign.stars",
                                profile.campaign().value().stars(it),
                                it.entries().size() * Maze.MAX_STARS))
                .orElse("");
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
            store(LevelDraft.of(file.level()).withKey("name", name).text(), name);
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
        Map<String, Level> chosen = maker.levelsAmong(pages.all());
        if (chosen.isEmpty()) {
            notifier.inform(words.format("library.pack.choose", labelOf(List.of(ScreenCommand.TOGGLE))));
            return;
        }
        PackWriter.refusalOf(chosen.values())
                .ifPresentOrElse(cause -> notifier.warn(words.format("library.pack.refused", cause)), () -> {
                    newName.set(words.get("library.pack.unnamed"));
                    question.set(Optional.of(
                            new Question("library.pack.name", "editor.save", name -> savePack(name.strip(), chosen))));
                });
    }

    private void savePack(String name, Map<String, Level> chosen) {
        dialogs.save(words.get("library.pack.make"), PackWriter.idFor(name) + ".zip")
                .ifPresent(file -> tasks.awaitSave(
                        profile.packs().save(file, name, settings().getValue().name(), chosen), saved -> {
                            maker.chosen().clear();
                            notifier.inform(words.format("library.pack.saved", Words.printable(saved.toString())));
                            reload(Optional.empty());
                        }));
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
        if (text.isBlank()) {
            notifier.warn(words.get("library.no-text"));
        } else {
            tasks.run(() -> readPasted(text, levels.list().get()), Runnable::run);
        }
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

    /** Reads a level or a code, either of which can take a while, and returns what to do with it. */
    private Runnable readPasted(String text, List<LevelFile> known) {
        try {
            Level level = SharedLevel.parse(text, words.get("library.pasted"));
            return () -> add(level, known);
        } catch (LevelException noLevel) {
            try {
                Challenge.setupIn(text);
                return () -> routes.openCode(text);
            } catch (IllegalArgumentException noCode) {
                // A single line cannot be a level, so it was more likely meant as a code.
                String cause = text.strip().lines().count() > 1
                        ? words.refusal("library.no-level", noLevel)
                        : words.refusal("library.no-code", noCode);
                return () -> notifier.warn(Words.printable(cause));
            }
        }
    }

    private void add(Level level, List<LevelFile> files) {
        String text = SharedLevel.text(level);
        files.stream()
                .filter(file -> file instanceof LevelFile.Good good
                        && !file.isDraft()
                        && good.level().name().equals(level.name())
                        && SharedLevel.text(good.level()).equals(text))
                .findFirst()
                .ifPresentOrElse(
                        known -> {
                            reload(known.path());
                            notifier.inform(words.format("library.known", LevelCard.nameOf(known)));
                        },
                        () -> store(text, level.name()));
    }

    private void store(String text, String name) {
        tasks.awaitSave(levels.add(text), file -> {
            notifier.inform(words.format("library.added", Phrases.levelName(name)));
            reload(file);
        });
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
                warnOf(bad);
            }
        });
    }

    private void warnOf(LevelFile.Bad file) {
        notifier.warn(words.format(
                PackReader.isPack(file.path()) ? "library.no-pack" : "library.no-level.file",
                LevelCard.nameOf(file),
                file.cause()));
    }
}
