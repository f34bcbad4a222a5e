package snakefx.ui.screen.recent;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import snakefx.content.Category;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.profile.Profile;
import snakefx.replay.Match;
import snakefx.storage.format.PlayedMatch;
import snakefx.text.Words;
import snakefx.ui.control.NodeCell;
import snakefx.ui.control.ScoreLine;
import snakefx.ui.screen.Later;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The latest runs and matches, whose replays are all kept. */
public final class RecentController implements Screen {
    private record Entry(Instant date, Supplier<Region> line, Runnable watch) {}

    private final Navigator navigator;
    private final Profile profile;

    @FXML
    private ListView<Entry> runs;

    public RecentController(Navigator navigator, Profile profile) {
        this.navigator = navigator;
        this.profile = profile;
    }

    @Override
    public void opened() {
        runs.setCellFactory(list -> {
            var cell = new NodeCell<Entry>(entry -> entry.line().get());
            cell.setOnMouseClicked(click -> watch(cell.getItem()));
            return cell;
        });
        runs.requestFocus();
        Later.then(profile.matches().latest(), this::list);
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER) {
            watch(runs.getSelectionModel().getSelectedItem());
        }
        return key.getCode() == KeyCode.ENTER;
    }

    private void list(List<PlayedMatch> matches) {
        List<Score> scores = profile.scores().value().latest(ScoreBook.RECENT_RUNS);
        runs.getItems()
                .setAll(Stream.concat(
                                scores.stream().map(this::entry),
                                matches.stream().map(this::entry))
                        .sorted(Comparator.comparing(Entry::date).reversed())
                        .toList());
        runs.getSelectionModel().selectFirst();
    }

    private Entry entry(Score run) {
        return new Entry(
                run.date(),
                () -> brief(ScoreLine.of(0, run, profile.clock()), run.category()),
                () -> navigator.watch(run));
    }

    private Entry entry(PlayedMatch played) {
        Match match = played.match();
        return new Entry(
                played.date(),
                () -> brief(
                        ScoreLine.of(match, played.date(), profile.clock()),
                        match.setup().category()),
                () -> navigator.watch(match.rounds()));
    }

    private static Region brief(ScoreLine line, Category category) {
        return line.without("rank")
                .without("length")
                .withNote(Words.ENGLISH.phrases().title(category) + " · "
                        + Words.ENGLISH.phrases().details(category));
    }

    private static void watch(@Nullable Entry entry) {
        if (entry != null) {
            entry.watch().run();
        }
    }
}
