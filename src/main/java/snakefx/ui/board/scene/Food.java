package snakefx.ui.board.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snakefx.content.level.Catalogue;
import snakefx.engine.state.ItemType;
import snakefx.ui.board.art.Svg;

/** Finds what a player is heading for among the sprites of a frame. */
public final class Food {
    /** The pictures of what gives an apple, and of what else is worth seeking, such as an open exit. */
    private static final Set<Svg> SOUGHT = Catalogue.TWISTS.stream()
            .flatMap(twist -> twist.items().stream())
            .filter(type -> type.givesFood() || type.isCreature() || type.advice() == ItemType.Advice.SEEK)
            .map(Svg::of)
            .collect(Collectors.toUnmodifiableSet());

    private Food() {}

    public static Optional<Sprite> nearest(Sprite.Head head, List<Sprite> sprites) {
        return sprites.stream()
                .filter(sprite -> sprite instanceof Sprite.Fruit
                        || (sprite instanceof Sprite.Art art && SOUGHT.contains(art.picture())))
                .min(Comparator.comparingDouble(head::distanceTo));
    }
}
