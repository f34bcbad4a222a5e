package snakefx.ui.screen.editor;

import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import snakefx.content.level.Brush;
import snakefx.content.level.DrawingTool;
import snakefx.content.level.GoalKind;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.text.Words;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.Focus;
import snakefx.ui.control.KeyGrid;

/** Binds {@code editor-panel.fxml}: the brushes, the tools and the fields beside the board. */
public final class EditorPanelController {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final int COLUMNS = 5;
    private static final int BRUSH_COLUMNS = 7;

    private final EditorViewModel model;
    private final DraftEditor editor;
    private final DraftForm form;
    private final Words words;

    @FXML
    private PageTabs tabs;

    @FXML
    private Pane pages;

    @FXML
    private KeyGrid brushes;

    @FXML
    private Label brushHelp;

    @FXML
    private KeyGrid tools;

    @FXML
    private Chooser symmetry;

    @FXML
    private Chooser width;

    @FXML
    private Chooser height;

    @FXML
    private Chooser edges;

    @FXML
    private Chooser kind;

    @FXML
    private Label kindHelp;

    @FXML
    private KeyField goal;

    @FXML
    private KeyField survive;

    @FXML
    private KeyField catches;

    @FXML
    private KeyField puzzle;

    @FXML
    private KeyField par;

    @FXML
    private Chooser rival;

    @FXML
    private Chooser speed;

    @FXML
    private Chooser apples;

    @FXML
    private KeyField seed;

    @FXML
    private KeyGrid twists;

    @FXML
    private Label twistName;

    @FXML
    private Label twistRule;

    @FXML
    private KeyField name;

    @FXML
    private KeyField author;

    @FXML
    private KeyField hint;

    @FXML
    private Chooser theme;

    @FXML
    private Button play;

    @FXML
    private Button save;

    public EditorPanelController(EditorViewModel model) {
        this.model = model;
        editor = model.editor();
        form = model.form();
        words = model.words();
    }

    @FXML
    void initialize() {
        tabs.bind(pages.getChildren());
        bindDrawing();
        // A key can change these from the board, so their page comes into view to show the new choice.
        Stream.of(editor.brush(), editor.tool(), editor.symmetry())
                .forEach(choice -> choice.subscribe((before, after) -> tabs.show(0)));
        bindRules();
        twists.fill(COLUMNS, Twists.IN_LEVELS.stream().map(this::twistCard).toList());
        explain(Twists.ALL.get(0));
        name.bind(form.text("name"));
        author.bind(form.text("author"));
        hint.bind(form.text("hint"));
        bind(theme, form.theme());
        play.setOnAction(press -> model.play());
        save.setOnAction(press -> model.save());
    }

    private void bindDrawing() {
        brushes.fill(
                BRUSH_COLUMNS,
                Brush.all().stream()
                        .map(brush -> choiceCard(editor.brush(), brush, nameOf(brush), pictureOf(brush)))
                        .toList());
        brushHelp
                .textProperty()
                .bind(editor.brush()
                        .map(brush -> nameOf(brush) + ": "
                                + words.get(brush.isCreature() ? "brush.help.creature" : "brush.help." + brush.id())));
        tools.fill(
                DrawingTool.values().length,
                Stream.of(DrawingTool.values())
                        .map(tool ->
                                choiceCard(editor.tool(), tool, words.get("editor.tool", tool), "icons/" + tool.id()))
                        .toList());
        symmetry.bind(editor.symmetry().map(it -> words.get("editor.symmetry", it)), model::stepSymmetry);
        bind(width, form.width());
        bind(height, form.height());
        bind(edges, form.edges());
    }

    private void bindRules() {
        bind(kind, form.kind());
        kindHelp.textProperty()
                .bind(model.history().draftProperty().map(it -> words.get("editor.kind.help", GoalKind.of(it))));
        Map.of("goal", goal, "catch", catches, "survive", survive, "puzzle", puzzle)
                .forEach((key, field) -> {
                    field.bind(form.number(key));
                    field.visibleProperty().bind(form.uses(key));
                });
        par.bind(form.number("par"));
        par.visibleProperty().bind(puzzle.visibleProperty().not());
        bind(rival, form.rival());
        rival.visibleProperty().bind(form.uses("rival"));
        bind(speed, form.speed());
        bind(apples, form.apples());
        seed.bind(form.seed());
    }

    private <T> Button choiceCard(ObjectProperty<T> chosen, T value, String text, String picture) {
        var disc = new Picture(picture);
        disc.getStyleClass().add("disc");
        Button card = card(text, disc, chosen.map(value::equals));
        card.setOnAction(press -> {
            chosen.set(value);
            model.boardFocused().set(true);
        });
        return card;
    }

    private Button twistCard(TwistType twist) {
        Button card = card(words.get("twist", twist), Picture.of(twist), form.has(twist));
        card.setAccessibleHelp(words.get("rule", twist));
        card.setOnAction(press -> form.toggle(twist));
        Focus.onGained(card, () -> explain(twist));
        return card;
    }

    private Button card(String text, Picture picture, ObservableValue<Boolean> chosen) {
        var card = new Button(text, picture);
        card.getStyleClass().setAll("card");
        chosen.subscribe(isChosen -> {
            card.pseudoClassStateChanged(SELECTED, isChosen);
            card.setAccessibleText(isChosen ? words.format("editor.chosen", text) : text);
        });
        return card;
    }

    private void explain(TwistType twist) {
        twistName.setText(words.get("twist", twist));
        twistRule.setText(words.get("rule", twist));
    }

    private static void bind(Chooser chooser, DraftForm.Choice choice) {
        chooser.bind(choice.shown(), choice.step());
    }

    private String nameOf(Brush brush) {
        return words.get(brush.isCreature() ? "twist" : "brush", brush);
    }

    private static String pictureOf(Brush brush) {
        if (brush instanceof Brush.Basic) {
            return "icons/brush-" + brush.id();
        }
        if (brush instanceof Brush.OfVariants variants && !brush.isCreature()) {
            return "items/" + variants.marks().get(0).type().id();
        }
        return (brush instanceof Brush.OfPairs || brush.isCreature() ? "twists/" : "items/") + brush.id();
    }
}
