package snakefx.ui.menu;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.storage.Profile;
import snakefx.text.Phrases;
import snakefx.ui.Navigator;
import snakefx.ui.Screen;
import snakefx.ui.control.NodeCell;
import snakefx.ui.control.ScoreLine;

/** The latest runs, whose replays are all kept. */
public final class RecentController implements Screen {
    private final Navigator navigator;
    private final Profile profile;

    @FXML
    private ListView<Score> runs;

    public RecentController(Navigator navigator, Profile profile) {
        this.navigator = navigator;
        this.profile = profile;
    }

    @Override
    public void opened() {
        runs.setCellFactory(list -> {
            var cell = new NodeCell<>(this::line);
            cell.setOnMouseClicked(click -> Optional.ofNullable(cell.getItem()).ifPresent(navigator::watch));
            return cell;
        });
        runs.requestFocus();
    }

    @Override
    public void refresh() {
        List<Score> latest = profile.scores().value().latest(ScoreBook.RECENT_RUNS);
        if (!latest.equals(runs.getItems())) {
            runs.getItems().setAll(latest);
            runs.getSelectionModel().selectFirst();
        }
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER) {
            Optional.ofNullable(runs.getSelectionModel().getSelectedItem()).ifPresent(navigator::watch);
        }
        return key.getCode() == KeyCode.ENTER;
    }

    private Region line(Score run) {
        return ScoreLine.of(0, run, profile.clock())
                .without("rank")
                .without("length")
                .withNote(Phrases.title(run.category()) + " · " + Phrases.details(run.category()));
    }
}
