package snakefx.ui.screen.library;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import snakefx.profile.LevelFile;
import snakefx.text.Words;
import snakefx.ui.screen.base.BackgroundTasks;

/**
 * The library's drafts, its packs and then its levels, in the order of their names, a page at a time. Only the page in
 * view has its cards made.
 */
final class LevelPages {
    static final int COLUMNS = 3;
    static final int PAGE_SIZE = 9;

    /** A place on the page. Its card is empty until the background work has made it. */
    record Slot(LevelFile file, Optional<LevelCard> card) {}

    private final BackgroundTasks tasks;
    private final Words words;
    private final ObjectProperty<List<LevelFile>> files = new SimpleObjectProperty<>();
    private final IntegerProperty index = new SimpleIntegerProperty();
    private final ObjectProperty<List<Slot>> page = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<Slot>> selected = new SimpleObjectProperty<>(Optional.empty());
    private final Map<LevelFile, LevelCard> cards = new HashMap<>();
    private List<LevelFile> inView = List.of();

    /** The tasks must serve nothing else, because they are cancelled whenever the page turns. */
    LevelPages(BackgroundTasks tasks, Words words) {
        this.tasks = tasks;
        this.words = words;
    }

    /** Returns the files, which are null until they have been read. */
    ReadOnlyObjectProperty<List<LevelFile>> files() {
        return files;
    }

    ReadOnlyIntegerProperty index() {
        return index;
    }

    ReadOnlyObjectProperty<List<Slot>> page() {
        return page;
    }

    ReadOnlyObjectProperty<Optional<Slot>> selected() {
        return selected;
    }

    List<LevelFile> all() {
        return Objects.requireNonNullElse(files.get(), List.of());
    }

    int pageCount() {
        return Math.max(1, (all().size() + PAGE_SIZE - 1) / PAGE_SIZE);
    }

    /** Shows these files and selects the wanted one. Without that, the selection keeps its place. */
    void show(List<LevelFile> found, Optional<Path> wanted) {
        files.set(found.stream()
                .map(file -> Map.entry(LevelCard.nameOf(file), file))
                .sorted(Map.Entry.comparingByKey(LevelPages::compareNames))
                .map(Map.Entry::getValue)
                .sorted(Comparator.comparing((LevelFile file) -> !file.isDraft())
                        .thenComparing(file -> !(file instanceof LevelFile.OfPack)))
                .toList());
        select(wanted.map(all().stream().map(LevelFile::path).toList()::indexOf)
                .filter(at -> at >= 0)
                .orElse(index.get()));
    }

    /** Selects the file at a place in the whole list, or the nearest one. */
    void select(int place) {
        index.set(Math.max(0, Math.min(all().size() - 1, place)));
        int first = index.get() / PAGE_SIZE * PAGE_SIZE;
        List<LevelFile> wanted = all().subList(first, Math.min(all().size(), first + PAGE_SIZE));
        if (!wanted.equals(inView)) {
            inView = wanted;
            tasks.cancelAll();
            cards.keySet().retainAll(inView);
            inView.stream().filter(file -> !cards.containsKey(file)).forEach(this::makeCard);
        }
        publish();
    }

    void move(int by) {
        select(index.get() + by);
    }

    void selectOnPage(int place) {
        select(index.get() / PAGE_SIZE * PAGE_SIZE + place);
    }

    /** Turns the page, and goes round at the ends. */
    void turn(int by) {
        select(Math.floorMod(index.get() / PAGE_SIZE + by, pageCount()) * PAGE_SIZE + index.get() % PAGE_SIZE);
    }

    private void makeCard(LevelFile file) {
        tasks.run(() -> LevelCard.of(file, words), card -> {
            cards.put(file, card);
            publish();
        });
    }

    private void publish() {
        page.set(inView.stream()
                .map(file -> new Slot(file, Optional.ofNullable(cards.get(file))))
                .toList());
        selected.set(page.get().stream().skip(index.get() % PAGE_SIZE).findFirst());
    }

    /** Compares names without regard to case, and a number at the end by its value, so that 2 comes before 10. */
    private static int compareNames(String first, String second) {
        return Comparator.comparing(LevelPages::withoutNumber, String.CASE_INSENSITIVE_ORDER)
                .thenComparingInt(String::length)
                .thenComparing(Comparator.naturalOrder())
                .compare(first, second);
    }

    private static String withoutNumber(String name) {
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
            end--;
        }
        return name.substring(0, end);
    }
}
