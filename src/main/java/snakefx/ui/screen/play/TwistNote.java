package snakefx.ui.screen.play;

import snakefx.engine.twist.TwistType;
import snakefx.text.Words;

/** A twist with its name and its rule in words. */
record TwistNote(TwistType twist, String name, String rule) {
    static TwistNote of(TwistType twist, Words words) {
        return new TwistNote(twist, words.get("twist", twist), words.get("rule", twist));
    }
}
