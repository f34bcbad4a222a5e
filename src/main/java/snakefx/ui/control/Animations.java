package snakefx.ui.control;

import javafx.animation.ScaleTransition;
import javafx.scene.Node;
import javafx.util.Duration;

/** The short animations that controls share. */
public final class Animations {
    private Animations() {}

    /** Shows a node larger by a factor, and lets it shrink back. */
    public static void pop(Node node, double factor) {
        var pop = new ScaleTransition(Duration.millis(200), node);
        pop.setFromX(factor);
        pop.setFromY(factor);
        pop.setToX(1);
        pop.setToY(1);
        pop.play();
    }
}
