package snakefx.ui.screen.scores;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snakefx.content.Daily;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.profile.Profile;
import snakefx.text.Words;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.MenuColumn;
import snakefx.ui.control.NodeCell;
import snakefx.ui.control.ScoreTable;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The high scores: the categories, and the ten best of the chosen one. */
public final class ScoresController implements Screen {
    private final Navigator navigator;
    private final Profile profile;
    private @Nullable ScoreBook shown;

    @FXML
    private Node tables;

    @FXML
    private ListView<ScorePage> categories;

    @FXML
    private Label title;

    @FXML
    private Label details;

    @FXML
    private ScoreTable table;

    @FXML
    private Label splits;

    @FXML
    private Node knownSeed;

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
        categories.setCellFactory(list -> new NodeCell<>(ScoresController::entry));
        categories.getSelectionModel().selectedItemProperty().addListener((source, before, after) -> showTable());
    }

    @Override
    public void refresh() {
        ScoreBook book = profile.scores().value();
        // Drawing the rows anew would take the focus from the one that has it.
        if (book.equals(shown)) {
            return;
        }
        shown = book;
        List<ScorePage> played = ScorePage.all(book, Daily.today(profile.clock()), Words.ENGLISH);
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
        if (question.isVisible()) {
            if (key.getCode() == KeyCode.ESCAPE) {
                dismiss();
            }
            return key.getCode() == KeyCode.ESCAPE;
        }
        if (categories.isFocused() && (key.getCode() == KeyCode.RIGHT || key.getCode() == KeyCode.ENTER)) {
            table.focusFirst();
            return true;
        }
        switch (key.getCode()) {
            case LEFT -> dismiss();
            case DELETE, BACK_SPACE -> ask();
            case P -> play();
            case R -> recentRuns();
            case S -> statistics();
            default -> {
                return false;
            }
        }
        return true;
    }

    @FXML
    void recentRuns() {
        navigator.recentRuns();
    }

    @FXML
    void statistics() {
        navigator.statistics();
    }

    @FXML
    void play() {
        navigator.play(profile.settings().value().lastGame());
    }

    @FXML
    void ask() {
        chosen().ifPresent(page -> {
            int runs = page.runs(profile.scores().value());
            questionText.setText(Words.ENGLISH.format("scores.clear.text", runs, page.title(), page.details()));
            question.setVisible(true);
            hints.setHints(Words.ENGLISH.get("scores.hints.question"));
            answers.focusFirst();
        });
    }

    @FXML
    void clear() {
        chosen().ifPresent(page -> profile.runs().clear(page.categories()));
        dismiss();
    }

    @FXML
    void dismiss() {
        question.setVisible(false);
        hints.setHints(Words.ENGLISH.get(empty.isVisible() ? "scores.hints.empty" : "scores.hints"));
        (empty.isVisible() ? play : categories).requestFocus();
    }

    private Optional<ScorePage> chosen() {
        return Optional.ofNullable(categories.getSelectionModel().getSelectedItem());
    }

    private void showTable() {
        ScoreBook book = profile.scores().value();
        chosen().ifPresent(page -> page.newest(book).ifPresent(newest -> {
            List<Standing.Row> rows = page.standing(book).top(ScoreBook.TABLE_SIZE);
            String bests = page.bestSplits(book, Words.ENGLISH);
            title.setText(page.title());
            details.setText(page.details());
            table.showFull(rows, newest, profile.clock(), navigator::watch);
            splits.setText(Words.ENGLISH.format("scores.splits", bests));
            splits.setVisible(!bests.isEmpty());
            knownSeed.setVisible(rows.stream().anyMatch(row -> row.score().knownSeed()));
        }));
    }

    private static Region entry(ScorePage page) {
        var entry = new VBox(Labels.styled(page.title(), "strong"), Labels.styled(page.details(), "small", "quiet"));
        entry.setAccessibleText(page.title() + ", " + page.details());
        return entry;
    }
}
