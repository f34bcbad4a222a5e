package snakefx.ui.screen.play;

import java.util.Objects;
import javafx.fxml.FXML;
import snakefx.ui.control.ExpeditionBar;

/** Binds the line above the board in {@code room.fxml}. */
public final class RoomHudController {
    private final PlayViewModel play;

    @FXML
    private ExpeditionBar bar;

    public RoomHudController(PlayViewModel play) {
        this.play = play;
    }

    @FXML
    void initialize() {
        HudModel model = play.hud();
        bar.show(model.expedition(), model.expedition().room(), model.skin(), model.words());
        bar.getStyleClass().add("goal-" + model.goal().id());
        model.room().subscribe(now -> {
            bar.showLength(now.length());
            bar.showStatus(now.status(), now.share());
        });
        model.room()
                .subscribe((before, after) -> model.expedition().snake().perks().stream()
                        .filter(perk -> model.hasEffects()
                                && !Objects.equals(
                                        before.events().get(perk.id()),
                                        after.events().get(perk.id())))
                        .forEach(bar::pop));
    }
}
