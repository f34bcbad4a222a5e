package snakefx.testing;

import java.util.List;
import snakefx.bot.HumanBot;
import snakefx.common.Ids;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.ShortCode;
import snakefx.content.level.Pack;
import snakefx.content.look.Theme;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;
import snakefx.replay.Recording;
import snakefx.session.Seats;

/** The mazes that tests name. */
public final class Mazes {
    /** A try that has not ended after this many steps counts as lost. */
    private static final int MOST_STEPS = 2000;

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

    /** Plays a level with its own seed, against its rival if it has one. Each attempt has other errors of timing. */
    public static Recording playLikeAPerson(Setup setup, long attempt) {
        var run = new Recording(setup, setup.seed().orElseThrow());
        Game game = run.game();
        List<TurnSource> seats = Seats.of(new HumanBot(game, 1000 * attempt + run.seed()), setup, game, run.seed());
        while (game.status() == Status.PLAYING && !game.isUnwinnable() && game.steps() < MOST_STEPS) {
            run.record(game.step(seats));
        }
        return run;
    }
}
