package snakefx.content;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import snakefx.common.Identified;
import snakefx.common.Ids;
import snakefx.common.Message;
import snakefx.content.level.Level;
import snakefx.content.level.LevelId;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Pack;
import snakefx.content.look.Theme;

/**
 * A maze of the campaign, which is the pack in {@code levels/}.
 *
 * @param number the maze's place in the campaign. The count starts at 1
 */
public record Maze(String id, int number, Theme world) implements GameKind, Identified {
    private static final String FOLDER = "levels";

    public static final List<Maze> ALL =
            Pack.builtIn(FOLDER).entries((id, number, chapter) -> new Maze(id, number, chapter.theme()));
    public static final List<Theme> WORLDS =
            ALL.stream().map(Maze::world).distinct().toList();
    public static final int MAX_STARS = 3;

    public static List<Maze> in(Theme world) {
        return ALL.stream().filter(maze -> maze.world == world).toList();
    }

    /** Returns the maze that a level is, if it is played with the options that it has in the campaign. */
    static Optional<Maze> playedWith(Options options, LevelId level) {
        return Ids.find(ALL, BuiltInLevels.idFor(level.name()))
                .filter(maze -> maze.level().id().equals(level)
                        && Options.of(Mode.CLASSIC, maze.level()).equals(options));
    }

    public Level level() {
        return LevelReader.builtIn(FOLDER, id);
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level());
    }

    /** Returns whether the maze is for surviving. Its stars then go by the apples eaten, and not by the time. */
    public boolean isSurvival() {
        return level().objective().durationMillis().isPresent();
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

    @Override
    public boolean isChosen() {
        return false;
    }

    @Override
    public Optional<Message> subtitle() {
        return Optional.of(Message.of("campaign.maze", number));
    }

    @Override
    public Optional<Maze> stop() {
        return Optional.of(this);
    }
}
