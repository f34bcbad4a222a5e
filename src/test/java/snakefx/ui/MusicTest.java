package snakefx.ui;

import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;

import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.player.Settings;
import snakefx.ui.app.Router;
import snakefx.ui.audio.Music;

class MusicTest extends WindowTest {
    @Test
    void theMusicFollowsTheScreenAndDipsInAPause() {
        open(Router::home);
        double usual = Settings.DEFAULTS.musicLoudness();
        await(() -> Map.entry(Music.MENU, usual).equals(music));

        robot.interact(() -> router.play(Setup.of(Mode.ORCHARD)));
        press(RIGHT);
        await(() -> Map.entry(Music.of(Theme.ORCHARD), usual).equals(music));
        press(SPACE);
        await(() -> music.getValue() > 0 && music.getValue() < usual / 2);
        press(KeyCode.M);
        await(() -> music.getValue() == 0);
    }

    @Test
    void theMusicIsSilentWhileTheWindowHasNoFocus() {
        open(Router::home);
        setWindowFocused(false);
        await(() -> music.getValue() == 0);
        setWindowFocused(true);
        await(() -> music.getValue() > 0);
    }
}
