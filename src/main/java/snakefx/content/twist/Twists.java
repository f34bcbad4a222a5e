package snakefx.content.twist;

import java.util.List;
import snakefx.common.Ids;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.TwistType;

/** The list of all twists. The menus, the flags, level files, codes and the property tests all read it. */
public final class Twists {
    public static final List<TwistType> ALL = List.of(
            Borderless.TYPE,
            Wall.TYPE,
            Portal.TYPE,
            Cheese.TYPE,
            Twin.TYPE,
            Winged.TYPE,
            Poison.TYPE,
            Statue.TYPE,
            Light.TYPE,
            Peaceful.TYPE,
            Accelerate.TYPE,
            Bonus.TYPE,
            Living.TYPE,
            Helmet.TYPE,
            Crates.TYPE);

    private Twists() {}

    /**
     * Returns the twist with this id, in any letter case.
     *
     * @throws UnknownIdException with a message that lists the ids
     */
    public static TwistType byId(String id) {
        return Ids.parse(ALL, id);
    }

    /** Returns the types of item that a level can place, apart from the apple. */
    public static List<ItemType> levelItems() {
        return ALL.stream()
                .flatMap(twist -> twist.items().stream())
                .filter(ItemType::hasLevelMark)
                .toList();
    }
}
