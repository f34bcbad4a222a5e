package snakefx.content;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import snakefx.common.Identified;
import snakefx.common.Ids;
import snakefx.common.Message;
import snakefx.content.level.Level;
import snakefx.content.level.LevelId;
import snakefx.content.level.Pack;
import snakefx.content.look.Theme;

/**
 * A level that earns stars, in its pack. The campaign is the pack in {@code levels/}. Mazes are equal if their ids are.
 */
public record Maze(Pack pack, Pack.Entry entry) implements GameKind, Identified {
    public static final Pack CAMPAIGN = Pack.builtIn("levels");
    public static final List<Maze> ALL = in(CAMPAIGN);
    public static final int MAX_STARS = 3;

    public static List<Maze> in(Pack pack) {
        return pack.entries().stream().map(entry -> new Maze(pack, entry)).toList();
    }

    /** Returns a level that has a par as a maze of its own, whose stars are kept under the level's hash. */
    public static Optional<Maze> alone(Level level) {
        var entry = new Pack.Entry(
                "#" + level.id().hash(),
                1,
                new Pack.Chapter(1, "", Mode.CLASSIC.theme()),
                true,
                new Pack.Place(0, 0),
                () -> level);
        return Optional.of(new Maze(new Pack("", level.name(), Optional.empty(), List.of(entry), List.of()), entry))
                .filter(maze -> maze.hasPar() && !level.isPuzzle());
    }

    /** Returns the maze of the campaign that a level is, if it is played with the options that it has there. */
    static Optional<Maze> playedWith(Options options, LevelId level) {
        return Ids.find(ALL, BuiltInLevels.idFor(level.name())).filter(maze -> maze.isPlayedWith(options, level));
    }

    @Override
    public String id() {
        return entry.id();
    }

    public int number() {
        return entry.number();
    }

    public Pack.Chapter chapter() {
        return entry.chapter();
    }

    public Theme world() {
        return chapter().theme();
    }

    public boolean isMain() {
        return entry.isMain();
    }

    /** Returns whether the maze lies on a map, which a level by itself does not. */
    public boolean isOnAMap() {
        return !pack.id().isEmpty();
    }

    /** Returns whether this is the last maze of the campaign. */
    public boolean isFinale() {
        return equals(ALL.get(ALL.size() - 1));
    }

    public Level level() {
        return entry.level().get();
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level()).as(this);
    }

    /** Returns whether the maze is for surviving. Its stars then go by the apples eaten, and not by the time. */
    public boolean isSurvival() {
        return level().objective().durationMillis().isPresent();
    }

    /** Returns whether the maze has a par. If it has none, each win earns all the stars. */
    public boolean hasPar() {
        return level().keys().par().isPresent();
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
        IntPredicate earns =
                stars -> !hasPar() || (isSurvival() ? apples >= applesFor(stars) : millis <= millisFor(stars));
        return earns.test(MAX_STARS) ? MAX_STARS : earns.test(2) ? 2 : 1;
    }

    /** Returns the next maze on the main path. */
    public Optional<Maze> next() {
        return in(pack).stream().skip(number()).filter(Maze::isMain).findFirst();
    }

    /** Returns the last maze on the main path before this one. */
    public Optional<Maze> previous() {
        return IntStream.iterate(number() - 2, place -> place >= 0, place -> place - 1)
                .mapToObj(pack.entries()::get)
                .filter(Pack.Entry::isMain)
                .findFirst()
                .map(earlier -> new Maze(pack, earlier));
    }

    @Override
    public boolean isChosen() {
        return false;
    }

    @Override
    public Optional<Message> subtitle() {
        return Optional.of(Message.of("campaign.maze", number()));
    }

    @Override
    public Optional<Theme> theme() {
        return Optional.of(world());
    }

    @Override
    public Optional<Maze> stop() {
        return Optional.of(this);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Maze maze && id().equals(maze.id());
    }

    @Override
    public int hashCode() {
        return id().hashCode();
    }

    @Override
    public String toString() {
        return id();
    }

    boolean isPlayedWith(Options options, LevelId level) {
        return level().id().equals(level) && Options.of(Mode.CLASSIC, level()).equals(options.withoutGentleSpeed());
    }
}
