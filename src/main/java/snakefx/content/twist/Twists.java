package snakefx.content.twist;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.engine.twist.LevelMark;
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
            Crates.TYPE,
            Keys.TYPE,
            Mirror.TYPE,
            Thorns.TYPE,
            Mines.TYPE,
            Magnet.TYPE,
            Ice.TYPE,
            Hunger.TYPE,
            Flood.TYPE,
            Rush.TYPE,
            Trail.TYPE,
            Coil.TYPE,
            Shed.TYPE,
            Dash.TYPE);

    /** The twists that a level or a flag can name. The menus leave out the one that only a puzzle can have. */
    public static final List<TwistType> IN_LEVELS =
            Stream.concat(ALL.stream(), Stream.of(Gravity.TYPE)).toList();

    /** The twists that a game's options can hold. The gentle speed is chosen elsewhere than the others. */
    public static final List<TwistType> IN_OPTIONS =
            Stream.concat(IN_LEVELS.stream(), Stream.of(Gentle.TYPE)).toList();

    /** The twists, and then what the goals bring. Each of these may declare items, pictures and sounds. */
    public static final List<TwistType> WITH_THOSE_OF_GOALS = Stream.concat(
                    IN_OPTIONS.stream(),
                    Stream.of(Exit.TYPE, Comeback.TYPE, Respawn.TYPE, FairStart.TYPE, Burrows.TYPE, WornHelmet.TYPE))
            .toList();

    private static final List<LevelMark> LEVEL_MARKS = WITH_THOSE_OF_GOALS.stream()
            .flatMap(twist -> twist.marks().stream())
            .toList();

    private Twists() {}

    /**
     * Returns the twist with this id, in any letter case.
     *
     * @throws UnknownIdException with a message that lists the ids
     */
    public static TwistType byId(String id) {
        return Ids.parse(IN_LEVELS, id);
    }

    /** Reads ids that are separated by commas, spaces or both, as {@link #byId} does. */
    public static Set<TwistType> parse(String ids) {
        return parse(ids, IN_LEVELS);
    }

    public static Set<TwistType> parse(String ids, List<TwistType> among) {
        return TwistType.setOf(Stream.of(ids.split("[,\\s]+"))
                .filter(id -> !id.isEmpty())
                .map(id -> Ids.parse(among, id))
                .toList());
    }

    /** Returns the marks with which a level can place something other than a plain apple. */
    public static List<LevelMark> levelMarks() {
        return LEVEL_MARKS;
    }
}
