package snakefx.ui.screen.board;

import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.ui.audio.Speaker;

/** The speed of a game that is only watched. It is one of a list of factors on the game's own speed. */
public final class PlaybackSpeed {
    private static final double FASTEST_WITH_SOUND = 2;

    private final List<Double> factors;
    private final DoubleProperty factor = new SimpleDoubleProperty(1);

    /** Creates a speed that starts at 1. The factors must be in ascending order, and include 1. */
    public PlaybackSpeed(Double... factors) {
        this.factors = List.of(factors);
    }

    public ReadOnlyDoubleProperty factorProperty() {
        return factor;
    }

    public double factor() {
        return factor.get();
    }

    public void change(int by) {
        factor.set(factors.get(Math.max(0, Math.min(factors.size() - 1, factors.indexOf(factor()) + by))));
    }

    /** Adds the commands that change the speed. */
    public void addCommands(CommandTable table) {
        table.on(List.of(ScreenCommand.UP, ScreenCommand.FASTER), command -> change(1))
                .repeating();
        table.on(List.of(ScreenCommand.DOWN, ScreenCommand.SLOWER), command -> change(-1))
                .repeating();
        table.hint("hint.speed", ScreenCommand.UP, ScreenCommand.DOWN);
    }

    /** Returns a speaker that is silent at the higher speeds. */
    public Speaker silentWhenFast(Speaker speaker) {
        return sound -> {
            if (factor() <= FASTEST_WITH_SOUND) {
                speaker.play(sound);
            }
        };
    }
}
