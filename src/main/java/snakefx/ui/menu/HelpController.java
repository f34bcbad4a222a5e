package snakefx.ui.menu;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import snakefx.storage.Profile;
import snakefx.text.Words;
import snakefx.ui.Screen;
import snakefx.ui.control.HintBar;

/** The page of keys and credits. */
public final class HelpController implements Screen {
    private final Profile profile;

    @FXML
    private Pane playKeys;

    @FXML
    private Pane commonKeys;

    @FXML
    private Label folder;

    public HelpController(Profile profile) {
        this.profile = profile;
    }

    @Override
    public void opened() {
        HintBar.fill(playKeys, Words.get("help.play.keys"));
        HintBar.fill(commonKeys, Words.get("help.common.keys"));
        folder.setText(Words.printable(profile.folder().toAbsolutePath().toString()));
        playKeys.requestFocus();
    }
}
