package snakefx.ui.screen.credits;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import snakefx.profile.Profile;
import snakefx.text.Words;
import snakefx.ui.screen.Screen;

/** Who made what, and where the player's files are. */
public final class CreditsController implements Screen {
    private final Profile profile;

    @FXML
    private Label folder;

    public CreditsController(Profile profile) {
        this.profile = profile;
    }

    @Override
    public void opened() {
        folder.setText(Words.printable(profile.folder().toAbsolutePath().toString()));
        folder.requestFocus();
    }
}
