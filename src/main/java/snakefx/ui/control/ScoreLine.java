package snakefx.ui.control;

import java.util.List;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** One line of a table of scores. */
public final class ScoreLine extends HBox {
    private static final PseudoClass NEWEST = PseudoClass.getPseudoClass("newest");
    private static final PseudoClass FIRST = PseudoClass.getPseudoClass("first");
    private static final PseudoClass FRIEND = PseudoClass.getPseudoClass("friend");

    public ScoreLine(ScoreRow row) {
        List<String> columns =
                ScoreRow.COLUMNS.stream().filter(row.cells()::containsKey).toList();
        getStyleClass().addAll("score-line", row.marks().contains(ScoreRow.Mark.HEADING) ? "heading" : "score-row");
        getChildren().setAll(columns.stream().map(column -> cell(row, column)).toList());
        pseudoClassStateChanged(NEWEST, row.marks().contains(ScoreRow.Mark.NEWEST));
        pseudoClassStateChanged(FIRST, row.marks().contains(ScoreRow.Mark.FIRST));
        pseudoClassStateChanged(FRIEND, row.marks().contains(ScoreRow.Mark.FRIEND));
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        setAccessibleText(columns.stream().map(row.cells()::get).collect(Collectors.joining(", ")));
    }

    private static Node cell(ScoreRow row, String column) {
        String text = row.cells().getOrDefault(column, "");
        if (!column.equals("name")) {
            return Labels.styled(text, column);
        }
        Node name = row.note().isEmpty()
                ? new Label(text)
                : new VBox(Labels.styled(text, "strong"), Labels.styled(row.note(), "note"));
        name.getStyleClass().add(column);
        setHgrow(name, Priority.ALWAYS);
        return name;
    }
}
