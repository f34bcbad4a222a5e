package snakefx.engine.state;

import snakefx.common.Identified;

/** A cause of a snake's death. The engine has these four, and a twist may declare more. */
public record Hazard(String id) implements Identified {
    public static final Hazard EDGE = new Hazard("edge");
    public static final Hazard WALL = new Hazard("wall");
    public static final Hazard OWN_BODY = new Hazard("own-body");
    public static final Hazard OTHER_SNAKE = new Hazard("other-snake");
}
