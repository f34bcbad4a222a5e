package snakefx.content.expedition;

import java.util.List;
import java.util.stream.Stream;
import snakefx.common.IdentifiedEnum;
import snakefx.common.Ids;
import snakefx.content.creature.Creatures;
import snakefx.content.creature.Species;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Theme;
import snakefx.engine.twist.TwistType;

/**
 * One of the five worlds of an expedition. Its rooms are the files {@code rooms/<id>-<number>.txt}, and one more for
 * its boss.
 */
public enum World implements IdentifiedEnum {
    MEADOW(3, "mouse", "hedgehog", "mole-king"),
    DUNES(4, "scorpion", "mole", "sandworm"),
    POND(5, "frog", "crab", "heron"),
    FROST(5, "penguin", "snowman", "walrus"),
    NIGHT(5, "spider", "owl", "mongoose");

    /** The rooms that a run passes in each world, with that of the boss. */
    public static final int ROOMS = 4;

    static final int ARENAS = 6;
    static final int CROSSINGS = 2;

    private final int speed;
    private final String first;
    private final String second;
    private final String boss;

    World(int speed, String first, String second, String boss) {
        this.speed = speed;
        this.first = first;
        this.second = second;
        this.boss = boss;
    }

    /** Returns the world of a room, which is counted from 0. */
    public static World of(int room) {
        return values()[room / ROOMS];
    }

    public static boolean hasBoss(int room) {
        return room % ROOMS == ROOMS - 1;
    }

    public Theme theme() {
        return Ids.parse(Theme.values(), id());
    }

    int speed() {
        return speed;
    }

    List<Species> creatures() {
        return List.of(Creatures.byId(first), Creatures.byId(second));
    }

    Species boss() {
        return Creatures.byId(boss);
    }

    /** Returns the twists of its creatures and its boss, for a list of what can be met. */
    public List<TwistType> inhabitants() {
        return Stream.concat(creatures().stream(), Stream.of(boss()))
                .map(Species::twist)
                .toList();
    }

    Level room(String name) {
        return LevelReader.builtIn("rooms", id() + "-" + name);
    }
}
