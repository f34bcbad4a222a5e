package snakefx.player;

import snakefx.content.look.Skin;

/** Something that a player has earned, and is told of once. */
public sealed interface Reward {
    record Badge(Achievement achievement) implements Reward {}

    record Snake(Skin skin) implements Reward {}
}
