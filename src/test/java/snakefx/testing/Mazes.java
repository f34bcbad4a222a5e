package snakefx.testing;

import java.util.List;
import snakefx.common.Ids;
import snakefx.content.Maze;
import snakefx.content.ShortCode;
import snakefx.content.level.Pack;
import snakefx.content.look.Theme;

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
    public static final Maze WINDFALL = byId("windfall");
    public static final Maze MOLE_KING = byId("mole-king");
    public static final Maze MONGOOSE = byId("mongoose");
    public static final List<Theme> WORLDS =
            Maze.CAMPAIGN.chapters().stream().map(Pack.Chapter::theme).toList();

    private Mazes() {}

    public static List<Maze> all() {
        return Maze.ALL;
    }

    /** Returns the long mazes and the boss fights, which are those with creatures or gates. */
    public static List<Maze> withFeatures() {
        return Maze.ALL.stream()
                .filter(maze -> !maze.level().features().isEmpty())
                .toList();
    }

    /** Returns whether the first release had a maze. */
    public static boolean isOld(Maze maze) {
        return ShortCode.MAZES.subList(0, 20).contains(maze.id());
    }

    public static Maze byId(String id) {
        return Ids.parse(Maze.ALL, id);
    }
}
