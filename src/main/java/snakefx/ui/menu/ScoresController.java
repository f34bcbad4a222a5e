package snakefx.ui.menu;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snakefx.mode.Category;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.storage.Profile;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.Navigator;
import snakefx.ui.Screen;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.MenuColumn;
import snakefx.ui.control.ScoreTable;

/** The high scores: the categories, and the ten best of the chosen one. */
public final class ScoresController implements Screen {
    private final Navigator navigator;
    private final Profile profile;

    @FXML
    private Node tables;

    @FXML
    private ListView<Category> categories;

    @FXML
    private Label title;

    @FXML
    private Label details;

    @FXML
    private ScoreTable table;

    @FXML
    private Node empty;

    @FXML
    private Node play;

    @FXML
    private Node question;

    @FXML
    private Label questionText;

    @FXML
    private MenuColumn answers;

    @FXML
    private HintBar hints;

    public ScoresController(Navigator navigator, Profile profile) {
        this.navigator = navigator;
        this.profile = profile;
    }

    @Override
    public void opened() {
        categories.setCellFactory(list -> new CategoryCell());
        categories.getSelectionModel().selectedItemProperty().addListener((source, before, after) -> showTable());
    }

    @Override
    public void refresh() {
        List<Category> played = profile.scores().value().categories();
        if (!played.equals(categories.getItems())) {
            int index = Math.max(0, chosen().map(played::indexOf).orElse(0));
            categories.getItems().setAll(played);
            categories.getSelectionModel().select(index);
        }
        tables.setVisible(!played.isEmpty());
        empty.setVisible(played.isEmpty());
        showTable();
        if (!question.isVisible()) {
            dismiss();
        }
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        switch (key.getCode()) {
            case DELETE, BACK_SPACE -> ask();
            case P -> play();
            case ESCAPE -> {
                if (!question.isVisible()) {
                    return false;
                }
                dismiss();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    @FXML
    void play() {
        navigator.play(profile.settings().value().lastGame());
    }

    @FXML
    void ask() {
        chosen().ifPresent(category -> {
            int runs = profile.scores().value().ranking(category).size();
            questionText.setText(
                    Words.format("scores.clear.text", runs, Phrases.title(category), Phrases.details(category)));
            question.setVisible(true);
            hints.setHints(Words.get("scores.hints.question"));
            answers.focusFirst();
        });
    }

    @FXML
    void clear() {
        chosen().ifPresent(category -> profile.scores().change(book -> book.without(category)));
        dismiss();
    }

    @FXML
    void dismiss() {
        question.setVisible(false);
        hints.setHints(Words.get(empty.isVisible() ? "scores.hints.empty" : "scores.hints"));
        (empty.isVisible() ? play : categories).requestFocus();
    }

    private Optional<Category> chosen() {
        return Optional.ofNullable(categories.getSelectionModel().getSelectedItem());
    }

    private void showTable() {
        ScoreBook book = profile.scores().value();
        chosen().flatMap(book::newest).ifPresent(newest -> {
            title.setText(Phrases.title(newest.category()));
            details.setText(Phrases.details(newest.category()));
            table.show(Standing.of(newest, book).top(ScoreBook.TABLE_SIZE), newest, profile.clock());
        });
    }

    private static final class CategoryCell extends ListCell<Category> {
        CategoryCell() {
            // Long names are cut short, and do not make the list scroll sideways.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Category category, boolean isEmpty) {
            super.updateItem(category, isEmpty);
            if (category == null || isEmpty) {
                setGraphic(null);
                return;
            }
            String name = Phrases.title(category);
            String options = Phrases.details(category);
            setGraphic(new VBox(Labels.styled(name, "strong"), Labels.styled(options, "small", "quiet")));
            setAccessibleText(name + ", " + options);
        }
    }
}
