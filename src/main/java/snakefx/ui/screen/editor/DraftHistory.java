package snakefx.ui.screen.editor;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import snakefx.content.level.LevelDraft;

/** A draft, with the versions that undo and redo lead to. */
final class DraftHistory {
    private static final int MOST_UNDOS = 500;

    /** Each version holds a whole grid, so a huge board keeps fewer of them. */
    private static final int MOST_CELLS = 40_000_000;

    private final ObservableList<LevelDraft> earlier = FXCollections.observableArrayList();
    private final ObservableList<LevelDraft> later = FXCollections.observableArrayList();
    private final ObjectProperty<LevelDraft> draft;

    /** The field that made the last change, or an empty string after any other change. */
    private String lastField = "";

    DraftHistory(LevelDraft first) {
        draft = new SimpleObjectProperty<>(first);
    }

    ReadOnlyObjectProperty<LevelDraft> draftProperty() {
        return draft;
    }

    LevelDraft draft() {
        return draft.get();
    }

    ObservableValue<Boolean> cannotUndo() {
        return Bindings.isEmpty(earlier);
    }

    ObservableValue<Boolean> cannotRedo() {
        return Bindings.isEmpty(later);
    }

    void change(LevelDraft changed) {
        LevelDraft before = draft();
        replace(changed);
        remember(before);
    }

    /**
     * Makes the change of a field. Changes to one field in a row each start from the draft as it was before the first.
     * So they are undone together, and what one of them removes, such as a column, comes back with the next.
     */
    void adjust(String field, UnaryOperator<LevelDraft> change) {
        LevelDraft before = field.equals(lastField) ? earlier.remove(earlier.size() - 1) : draft();
        replace(change.apply(before));
        remember(before);
        lastField = before.equals(draft()) ? "" : field;
    }

    void setKey(String key, String value) {
        adjust(key, before -> before.withKey(key, value));
    }

    /** Changes the draft without making a step for undo. */
    void replace(LevelDraft changed) {
        draft.set(changed);
    }

    /** Makes an earlier version the one that undo leads to, unless the draft still equals it. */
    void remember(LevelDraft before) {
        if (!before.equals(draft())) {
            lastField = "";
            later.clear();
            earlier.add(before);
            int most = Math.min(MOST_UNDOS, MOST_CELLS / before.size().area());
            earlier.remove(0, Math.max(0, earlier.size() - most));
        }
    }

    void undo() {
        step(earlier, later);
    }

    void redo() {
        step(later, earlier);
    }

    private void step(List<LevelDraft> from, List<LevelDraft> to) {
        if (!from.isEmpty()) {
            lastField = "";
            to.add(draft());
            replace(from.remove(from.size() - 1));
        }
    }
}
