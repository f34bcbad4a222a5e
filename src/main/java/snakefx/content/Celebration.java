package snakefx.content;

import snakefx.common.IdentifiedEnum;

/** An occasion for a scene, which is the demonstration {@code demos/celebration-<id>.txt}. */
public enum Celebration implements IdentifiedEnum {
    /** The last boss is beaten. */
    CAMPAIGN,
    /** The campaign's last star is earned. */
    STARS,
    /** The last puzzle is solved. */
    PUZZLES;

    public Demonstration scene() {
        return Demonstration.named("celebration-" + id());
    }
}
