package snakefx.ui.screen.play;

import java.util.List;
import snakefx.content.Setup;
import snakefx.engine.twist.TwistType;
import snakefx.text.Words;

/** A twist with its name and its rule in words. */
record TwistNote(TwistType twist, String name, String rule) {
    static List<TwistNote> allOf(Setup setup, Words words) {
        return setup.twists().stream()
                .map(twist -> new TwistNote(twist, words.get("twist", twist), words.get("rule", twist)))
                .toList();
    }
}
