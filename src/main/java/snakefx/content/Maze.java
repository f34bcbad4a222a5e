package snakefx.content;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import snakefx.common.Identified;
import snakefx.content.goal.FillBoard;
import snakefx.content.goal.Survive;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Pack;
import snakefx.content.look.Theme;

/**
 * A maze of the campaign, which is the pack in {@code levels/}.
 *
 * @param number the maze's place in the campaign. The count starts at 1
 */
public record Maze(String id, int number, Theme world) implements Identified {
    private static final String FOLDER = "levels";

    public static final List<Maze> ALL =
            Pack.builtIn(FOLDER).entries((id, number, chapter) -> new Maze(id, number, chapter.theme()));
    public static final List<Theme> WORLDS =
            ALL.stream().map(Maze::world).distinct().toList();
    public static final int MAX_STARS = 3;

    public static List<Maze> in(Theme world) {
        return ALL.stream().filter(maze -> maze.world == world).toList();
    }

    /** Returns the maze that a game is played on, if it is played as in the campaign, with all of the level's keys. */
    public static Optional<Maze> of(Setup setup) {
        return setup.objective() instanceof FillBoard
                ? Optional.empty()
                : ALL.stream()
                        .filter(maze -> maze.level().keys().seed().equals(setup.seed()))
                        .filter(maze -> maze.setup().category().equals(setup.category()))
                        .findFirst();
    }

    /** Returns the maze whose scores a category holds, if any. */
    public static Optional<Maze> of(Category category) {
        return category.level()
                .flatMap(level -> ALL.stream()
                        .filter(maze -> maze.level().name().equals(level.name()))
                        .filter(maze -> maze.setup().category().equals(category))
                        .findFirst());
    }

    public Level level() {
        return LevelReader.builtIn(FOLDER, id);
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level());
    }

    /** Returns whether the maze is for surviving. Its stars then go by the apples eaten, and not by the time. */
    public boolean isSurvival() {
        return level().objective() instanceof Survive;
    }

    /**
     * Returns the longest time that earns two or three stars. That is par for three, and one and a half times par for
     * two.
     */
    public long millisFor(int stars) {
        return level().keys().par().orElseThrow() * (stars == MAX_STARS ? 1000L : 1500L);
    }

    /** Returns the fewest apples that earn two or three stars for surviving: par for three, and half of it for two. */
    public int applesFor(int stars) {
        int par = level().keys().par().orElseThrow();
        return stars == MAX_STARS ? par : (par + 1) / 2;
    }

    /** Returns the number of stars that a win earns. */
    public int stars(long millis, int apples) {
        IntPredicate earns = stars -> isSurvival() ? apples >= applesFor(stars) : millis <= millisFor(stars);
        return earns.test(MAX_STARS) ? MAX_STARS : earns.test(2) ? 2 : 1;
    }

    public Optional<Maze> next() {
        return ALL.stream().skip(number).findFirst();
    }
}
