package snakefx.testing;

import java.util.List;
import snakefx.common.Ids;
import snakefx.content.Maze;
import snakefx.content.ShortCode;

/** The mazes that tests name. */
public final class Mazes {
    public static final Maze FIRST_STEPS = byId("first-steps");
    public static final Maze PILLARS = byId("pillars");
    public static final Maze PICNIC = byId("picnic");
    public static final Maze THE_COIL = byId("the-coil");
    public static final Maze THE_TORTOISE = byId("the-tortoise");
    public static final Maze ECLIPSE = byId("eclipse");
    public static final Maze ROCKFALL = byId("rockfall");
    public static final Maze CELLAR = byId("cellar");

    private Mazes() {}

    public static List<Maze> all() {
        return Maze.ALL;
    }

    /** Returns whether the first release had a maze. */
    public static boolean isOld(Maze maze) {
        return ShortCode.MAZES.subList(0, 20).contains(maze.id());
    }

    private static Maze byId(String id) {
        return Ids.parse(Maze.ALL, id);
    }
}
