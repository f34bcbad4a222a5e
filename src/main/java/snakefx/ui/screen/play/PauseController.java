package snakefx.ui.screen.play;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Focus;
import snakefx.ui.control.Labels;

/** Binds {@code pause.fxml}. */
public final class PauseController {
    private final SteeredViewModel model;

    @FXML
    private StackPane area;

    @FXML
    private Pane reminders;

    @FXML
    private Label page;

    @FXML
    private Button resume;

    @FXML
    private Button restart;

    @FXML
    private Button settings;

    @FXML
    private Button leave;

    public PauseController(SteeredViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        area.alignmentProperty().bind(model.pausePosition);
        model.reminders.shown().subscribe(notes -> {
            reminders
                    .getChildren()
                    .setAll(notes.stream().map(PauseController::row).toList());
            reminders.setManaged(!notes.isEmpty());
        });
        page.textProperty().bind(model.reminders.position());
        page.setOnMouseClicked(click -> model.reminders.turnPage(1));
        resume.setOnAction(press -> model.togglePause());
        restart.setOnAction(press -> model.restart());
        restart.setVisible(model.canRestart());
        restart.setManaged(model.canRestart());
        settings.setOnAction(press -> model.openSettings());
        leave.setOnAction(press -> model.leave());
        model.isPaused.subscribe(paused -> {
            area.setVisible(paused);
            if (paused) {
                Focus.request(resume);
            }
        });
    }

    private static Node row(TwistNote note) {
        Label rule = Labels.styled(note.rule(), "rule");
        rule.setMinHeight(Region.USE_PREF_SIZE);
        var row = new HBox(Picture.of(note.twist()), new VBox(Labels.styled(note.name(), "strong"), rule));
        row.getStyleClass().addAll("inset", "beside", "reminder");
        return row;
    }
}
