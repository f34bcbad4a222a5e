package snakefx.content.match;

import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;

/**
 * A person or a bot in a match.
 *
 * @param name empty for a player who goes by the number of their seat
 */
public record Player(String name, Skin skin, Rival kind) {
    public boolean isPerson() {
        return kind == Rival.FRIEND;
    }

    public Player withName(String newName) {
        return new Player(newName, skin, kind);
    }

    public Player withSkin(Skin newSkin) {
        return new Player(name, newSkin, kind);
    }
}
