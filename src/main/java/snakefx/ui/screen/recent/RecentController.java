package snakefx.ui.screen.recent;

import java.util.Optional;
import javafx.fxml.FXML;
import snakefx.ui.control.CommandList;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.NodeCell;
import snakefx.ui.control.ScoreLine;

/** Binds {@code recent.fxml}. */
public final class RecentController {
    private final RecentViewModel model;

    @FXML
    private CommandList<RecentViewModel.Entry> runs;

    @FXML
    private HintBar hints;

    public RecentController(RecentViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        runs.setCellFactory(list -> {
            var cell = new NodeCell<RecentViewModel.Entry>(entry -> new ScoreLine(entry.row()));
            cell.setOnMouseClicked(click -> Optional.ofNullable(cell.getItem())
                    .ifPresent(entry -> entry.open().run()));
            return cell;
        });
        model.selected().bind(runs.getSelectionModel().selectedItemProperty());
        model.entries().subscribe(entries -> {
            runs.getItems().setAll(entries);
            runs.getSelectionModel().selectFirst();
        });
        hints.bind(model.hints());
        Focus.request(runs);
    }
}
