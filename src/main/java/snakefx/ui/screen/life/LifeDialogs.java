package snakefx.ui.screen.life;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.RefusalException;
import snakefx.content.LibraryPattern;
import snakefx.content.NamedRule;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.life.Piece;
import snakefx.life.Rule;
import snakefx.text.KeyLabels;
import snakefx.text.Words;
import snakefx.ui.control.Hint;

/** The state of the sandbox's dialogs: the library, the rule, the generation to go to, and the list of keys. */
final class LifeDialogs {
    private static final BigInteger LAST_GENERATION = BigInteger.TEN.pow(18);
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,30})(?:\\^(\\d{1,2}))?");

    enum Dialog {
        NONE,
        PATTERNS,
        EARLIER_BOARDS,
        RULE,
        GENERATION,
        KEYS
    }

    /** What the dialogs ask of the sandbox. */
    interface Actions {
        void changeRule(UnaryOperator<Rule> change);

        void goTo(long generation);
    }

    private final Words words;
    private final LifeWorker worker;
    private final LifeTools tools;
    private final Actions actions;
    private final ObjectProperty<Dialog> open = new SimpleObjectProperty<>(Dialog.NONE);
    private final StringProperty text = new SimpleStringProperty("");
    private final StringProperty error = new SimpleStringProperty("");

    LifeDialogs(Words words, LifeWorker worker, LifeTools tools, Actions actions) {
        this.words = words;
        this.worker = worker;
        this.tools = tools;
        this.actions = actions;
    }

    ReadOnlyObjectProperty<Dialog> open() {
        return open;
    }

    /** Returns what is typed into the open dialog. */
    StringProperty text() {
        return text;
    }

    ObservableValue<String> error() {
        return error;
    }

    String nameOf(LibraryPattern pattern) {
        return words.get("stamp", pattern);
    }

    String nameOf(LibraryPattern.Kind kind) {
        return words.get("stamp.kind", kind);
    }

    String noteOn(LibraryPattern pattern) {
        return words.format("life.found-by", words.get("stamp.note", pattern), pattern.discoverer());
    }

    /** Lists every key and every use of the mouse. The bundle has them as "key=action" pairs, separated by "|". */
    List<Hint> allKeys() {
        return Stream.of(words.format("life.keys", KeyLabels.shortcut(words)).split("\\|", -1))
                .map(pair -> pair.split("=", 2))
                .map(pair -> new Hint(pair[0], pair[1], Optional.empty()))
                .toList();
    }

    void show(Dialog dialog) {
        open.set(dialog);
    }

    void close() {
        open.set(Dialog.NONE);
    }

    void stamp(LibraryPattern pattern) {
        close();
        tools.hold(Piece.centred(pattern.pattern().cells()));
    }

    /** A named rule keeps the world as it is. */
    void use(NamedRule named) {
        close();
        actions.changeRule(old -> named.rule().withWorld(old.world()));
    }

    void useText() {
        if (open.get() == Dialog.RULE) {
            useTypedRule();
        } else {
            goToTypedGeneration();
        }
    }

    void addOpeningCommands(CommandTable table) {
        table.on(ScreenCommand.PATTERNS, () -> open.set(Dialog.PATTERNS));
        table.on(ScreenCommand.HELP, () -> open.set(Dialog.KEYS));
        table.on(
                ScreenCommand.RULE,
                () -> ask(Dialog.RULE, editor -> editor.board().rule().toString()));
        table.on(ScreenCommand.GO_TO, () -> ask(Dialog.GENERATION, editor -> Long.toString(editor.generation())));
    }

    void addCommandsOfOpenDialog(CommandTable table) {
        switch (open.get()) {
            case PATTERNS -> table.hint("hint.stamp", ScreenCommand.CONFIRM);
            case EARLIER_BOARDS -> table.hint("life.earlier.open", ScreenCommand.CONFIRM);
            case RULE -> table.hint("hint.use-rule", ScreenCommand.CONFIRM);
            case GENERATION -> table.hint("life.go", ScreenCommand.CONFIRM);
            default -> table.on(ScreenCommand.CONFIRM, this::close);
        }
        table.on(ScreenCommand.BACK, this::close).label(open.get() == Dialog.KEYS ? "life.keys.close" : "hint.cancel");
    }

    private void ask(Dialog dialog, LifeWorker.Request<String> present) {
        worker.ask(present, value -> {
            text.set(value);
            error.set("");
            open.set(dialog);
        });
    }

    private void useTypedRule() {
        try {
            Rule typed = Rule.parse(text.get().strip());
            close();
            actions.changeRule(old -> typed);
        } catch (RefusalException e) {
            error.set(words.refusal("life.rule.refused", e));
        }
    }

    private void goToTypedGeneration() {
        Optional.of(NUMBER.matcher(text.get().replaceAll("[\\h,.']", "")))
                .filter(Matcher::matches)
                .map(number -> new BigInteger(number.group(1))
                        .pow(number.group(2) == null ? 1 : Integer.parseInt(number.group(2))))
                .filter(generation -> generation.compareTo(LAST_GENERATION) <= 0)
                .ifPresentOrElse(
                        generation -> {
                            close();
                            actions.goTo(generation.longValueExact());
                        },
                        () -> error.set(words.get("life.go-to.refused")));
    }
}
