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
    MEADOW(3, 4, 2, "mouse hedgehog", "", "mole-king"),
    DUNES(4, 6, 14, "scorpion mole", "hedgehog", "sandworm"),
    POND(5, 7, 32, "frog crab", "crab scorpion", "heron"),
    FROST(5, 7, 40, "penguin snowman", "crab crab scorpion", "walrus"),
    NIGHT(5, 7, 20, "spider owl", "crab crab penguin", "mongoose");

    /** The rooms that a run passes in each world, with that of the boss. */
    public static final int ROOMS = 4;

    static final int ARENAS = 6;
    static final int CROSSINGS = 2;

    private final int speed;
    private final int bossSpeed;
    private final int guards;
    private final String natives;
    private final String visitors;
    private final String boss;

    World(int speed, int bossSpeed, int guards, String natives, String visitors, String boss) {
        this.speed = speed;
        this.bossSpeed = bossSpeed;
        this.guards = guards;
        this.natives = natives;
        this.visitors = visitors;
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

    int speed(boolean atTheBoss) {
        return atTheBoss ? bossSpeed : speed;
    }

    /** Returns how many creatures come to the help of its boss in the course of the fight. */
    int guards() {
        return guards;
    }

    /** Returns the creatures that its rooms draw from. One that is listed twice comes twice as often. */
    List<Species> creatures() {
        return named(natives + " " + visitors).toList();
    }

    Species boss() {
        return Creatures.byId(boss);
    }

    /** Returns the twists of its creatures and its boss, for a list of what can be met. */
    public List<TwistType> inhabitants() {
        return named(natives + " " + boss).map(Species::twist).toList();
    }

    Level room(String name) {
        return LevelReader.builtIn("rooms", id() + "-" + name);
    }

    private static Stream<Species> named(String ids) {
        return Stream.of(ids.split(" ", 0)).map(Creatures::byId);
    }
}
