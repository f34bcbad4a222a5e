package snakefx.ui.app;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import snakefx.content.look.Theme;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.ui.audio.Music;
import snakefx.ui.audio.MusicOutput;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ViewModel;

/** Plays the music that the screen in view asks for, at the player's volume, while the window has the focus. */
final class Soundtrack {
    /** The part of its loudness that the music keeps in a pause. */
    private static final double IN_A_PAUSE = 0.35;

    private Soundtrack() {}

    static void attach(MusicOutput output, ObservableValue<ViewModel> screen, Stage stage, Store<Settings> settings) {
        ObservableValue<MusicCue> cue = screen.flatMap(ViewModel::music);
        ObservableValue<Theme> theme = screen.flatMap(ViewModel::look).map(BoardLook::theme);
        Runnable update = () -> {
            // Between two screens there is none, and the music then plays on.
            if (cue.getValue() != null) {
                double loudness = stage.isFocused() ? settings.value().musicLoudness() : 0;
                output.play(
                        cue.getValue() == MusicCue.MENU
                                ? Music.MENU
                                : screen.getValue().ownMusic().orElse(Music.of(theme.getValue())),
                        cue.getValue() == MusicCue.PAUSE ? IN_A_PAUSE * loudness : loudness);
            }
        };
        // The update waits until a change of screen is complete, so that it never mixes the values of two screens.
        Runnable updateSoon = () -> Platform.runLater(update);
        List.of(cue, theme, stage.focusedProperty()).forEach(value -> value.subscribe(any -> updateSoon.run()));
        settings.listen(updateSoon);
    }
}
