package snakefx.ui.screen.editor;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.common.Identified;
import snakefx.common.Range;
import snakefx.content.Mode;
import snakefx.content.goal.Rival;
import snakefx.content.level.GoalKind;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelKeys;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;
import snakefx.text.Words;
import snakefx.ui.screen.base.Notifier;

/** The fields for a draft's size and keys. None of them can write a value for which the level would be refused. */
final class DraftForm {
    private static final Range SIDE = new Range(2, Range.WIDTH.max());

    /** Up to this length a side changes by single cells, and beyond it by {@link #LARGE_STEP}. */
    private static final int LONGEST_FINE_SIDE = 120;

    private static final int LARGE_STEP = 20;
    private static final int LONGEST_TEXT = 200;

    /** A field that steps through its values, backwards for -1 and forwards for 1. */
    record Choice(ObservableValue<String> shown, IntConsumer step) {}

    /**
     * A field that is typed in.
     *
     * @param allows whether a text may stand in the field, if only on the way to a value
     */
    record Entry(ObservableValue<String> value, Predicate<String> allows, Consumer<String> type) {}

    private final DraftHistory history;
    private final ObservableValue<LevelDraft> draft;
    private final ObservableValue<LevelKeys> keys;

    /** All twists share this one value, because finding it takes a pass over the grid for each mark. */
    private final ObservableValue<List<TwistType>> markedTwists;

    private final Words words;
    private final Notifier notifier;

    DraftForm(DraftHistory history, Words words, Notifier notifier) {
        this.history = history;
        this.words = words;
        this.notifier = notifier;
        draft = history.draftProperty();
        keys = draft.map(LevelDraft::keys);
        markedTwists = draft.map(LevelDraft::markedTwists);
    }

    Choice width() {
        return new Choice(draft.map(it -> Integer.toString(it.size().width())), by -> resize(by, 0));
    }

    Choice height() {
        return new Choice(draft.map(it -> Integer.toString(it.size().height())), by -> resize(0, by));
    }

    Choice edges() {
        return among("edges", "edges", List.of(Edges.values()), it -> it.edges().orElse(Edges.SOLID));
    }

    Choice theme() {
        return among("theme", "theme", List.of(Theme.values()), DraftForm::themeOf);
    }

    Choice rival() {
        return among("rival", "editor.strength", Rival.BOTS, it -> it.rival().orElse(Rival.MEDIUM));
    }

    Choice speed() {
        return within("speed", Range.SPEED, it -> it.speed().orElse(Mode.CLASSIC.speed()));
    }

    Choice apples() {
        return within("apples", Range.APPLES, it -> it.apples().orElse(Mode.CLASSIC.apples()));
    }

    Choice kind() {
        return new Choice(draft.map(it -> words.get("editor.kind", GoalKind.of(it))), by -> {
            GoalKind next = Choices.step(List.of(GoalKind.values()), GoalKind.of(history.draft()), by);
            history.adjust("kind", next::applyTo);
        });
    }

    ObservableValue<Theme> shownTheme() {
        return keys.map(DraftForm::themeOf);
    }

    /** Returns whether the kind of goal has a use for a key. */
    ObservableValue<Boolean> uses(String key) {
        return draft.map(it -> GoalKind.of(it).uses(key));
    }

    Entry text(String key) {
        return new Entry(
                valueOf(key),
                text -> text.length()
                        <= Math.max(LONGEST_TEXT, history.draft().key(key).length()),
                text -> history.setKey(key, text));
    }

    /** Returns the field of a positive number. A key that the kind of goal needs stays while its field is empty. */
    Entry number(String key) {
        return new Entry(valueOf(key), text -> text.matches("([1-9][0-9]{0,5})?"), text -> {
            if (!text.isEmpty() || !GoalKind.of(history.draft()).uses(key)) {
                history.setKey(key, text);
            }
        });
    }

    Entry seed() {
        return new Entry(
                valueOf("seed"),
                text -> text.matches("-?")
                        || (text.matches("-?[0-9]{1,19}") && new BigInteger(text).bitLength() < Long.SIZE),
                text -> {
                    if (!text.equals("-")) {
                        history.setKey("seed", text);
                    }
                });
    }

    /** Returns whether a twist is on, by the key or by its marks. */
    ObservableValue<Boolean> has(TwistType twist) {
        return keys.map(it -> it.twists().contains(twist))
                .flatMap(listed -> markedTwists.map(marked -> listed || marked.contains(twist)));
    }

    void toggle(TwistType twist) {
        if (markedTwists.getValue().contains(twist)) {
            notifier.inform(words.format("editor.twist.marked", words.get("twist", twist)));
            return;
        }
        var twists = new ArrayList<>(keys.getValue().twists());
        if (!twists.remove(twist)) {
            twists.add(twist);
        }
        String ids = TwistType.setOf(twists).stream().map(TwistType::id).collect(Collectors.joining(", "));
        history.change(history.draft().withKey("twists", ids));
    }

    private void resize(int wider, int higher) {
        Size size = history.draft().size();
        var next = new Size(stepSide(size.width(), wider), stepSide(size.height(), higher));
        history.adjust("size", before -> before.resized(next));
    }

    private ObservableValue<String> valueOf(String key) {
        return draft.map(it -> it.key(key));
    }

    private <T extends Identified> Choice among(
            String key, String group, List<T> values, Function<LevelKeys, T> current) {
        return new Choice(
                keys.map(it -> words.get(group, current.apply(it))),
                by -> history.setKey(
                        key,
                        Choices.step(values, current.apply(keys.getValue()), by).id()));
    }

    private Choice within(String key, Range range, ToIntFunction<LevelKeys> current) {
        return new Choice(
                keys.map(it -> Integer.toString(current.applyAsInt(it))),
                by -> history.setKey(key, Integer.toString(range.step(current.applyAsInt(keys.getValue()), by))));
    }

    private static int stepSide(int side, int by) {
        int next = side + by <= LONGEST_FINE_SIDE ? side + by : Math.max(LONGEST_FINE_SIDE, side + by * LARGE_STEP);
        return Math.max(SIDE.min(), Math.min(SIDE.max(), next));
    }

    private static Theme themeOf(LevelKeys keys) {
        return keys.theme().orElse(Mode.CLASSIC.theme());
    }
}
