package snakefx.content;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.content.goal.FillBoard;
import snakefx.content.goal.Survive;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Theme;

/** The campaign's mazes, in the order of play. Each is the file {@code levels/<id>.txt}. */
public enum Maze implements Identified {
    FIRST_STEPS("first-steps", 1),
    PILLARS("pillars", 2),
    GARDEN_GATE("garden-gate", 21),
    WINDFALL("windfall", 22),
    HARD_HAT("hard-hat", 23),
    POTTING_SHED("potting-shed", 24),
    SWITCHBACK("switchback", 6),
    TWO_GARDENS("two-gardens", 3),
    CROSSROADS("crossroads", 4),
    THE_TORTOISE("the-tortoise", 25),

    SUPPLY_DROP("supply-drop", 26),
    ROCKFALL("rockfall", 9),
    LABYRINTH("labyrinth", 12),
    PYRAMID("pyramid", 27),
    MIRAGE("mirage", 28),
    CACTUS("cactus", 29),
    COURTYARD("courtyard", 5),
    PICNIC("picnic", 8),
    HOURGLASS("hourglass", 30),
    OASIS("oasis", 31),

    BACK_DOORS("back-doors", 7),
    WORMHOLES("wormholes", 11),
    LILY_PADS("lily-pads", 32),
    RIVER_RUN("river-run", 33),
    SEA_MINES("sea-mines", 34),
    AVIARY("aviary", 13),
    FAIRY_RING("fairy-ring", 14),
    HIGH_TIDE("high-tide", 35),
    FEEDING_TIME("feeding-time", 36),
    LAST_ISLAND("last-island", 37),

    ICE_RINK("ice-rink", 38),
    CURLING("curling", 39),
    DOWNHILL("downhill", 40),
    LOOKING_GLASS("looking-glass", 15),
    SNOWFLAKE("snowflake", 41),
    SPEEDWAY("speedway", 16),
    SNOW_TRACKS("snow-tracks", 42),
    GORGON("gorgon", 18),
    SNOWED_IN("snowed-in", 43),
    ICE_HOCKEY("ice-hockey", 44),

    CELLAR("cellar", 17),
    FIREWORKS("fireworks", 45),
    OVERGROWN("overgrown", 19),
    DUNGEON("dungeon", 46),
    MIDNIGHT("midnight", 47),
    MOUSETRAP("mousetrap", 10),
    BRIAR_ROSE("briar-rose", 48),
    COMET("comet", 49),
    THE_COIL("the-coil", 20),
    ECLIPSE("eclipse", 50);

    public static final int MAX_STARS = 3;
    public static final int PER_WORLD = 10;
    public static final List<Theme> WORLDS = List.of(Theme.MEADOW, Theme.DUNES, Theme.POND, Theme.FROST, Theme.NIGHT);

    /** The first release had the mazes with the code numbers up to this one, and played them in that order. */
    public static final int IN_THE_FIRST_RELEASE = 20;

    private final String id;
    private final int codeNumber;

    Maze(String id, int codeNumber) {
        this.id = id;
        this.codeNumber = codeNumber;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the number that stands for this maze in challenge codes. It does not change when mazes are reordered. */
    public int codeNumber() {
        return codeNumber;
    }

    /** Returns the maze that a game is played on, if it is played as in the campaign, with all of the level's keys. */
    public static Optional<Maze> of(Setup setup) {
        return setup.objective() instanceof FillBoard
                ? Optional.empty()
                : Stream.of(values())
                        .filter(maze -> maze.level().keys().seed().equals(setup.seed()))
                        .filter(maze -> maze.setup().category().equals(setup.category()))
                        .findFirst();
    }

    /** Returns the maze whose scores a category holds, if any. */
    public static Optional<Maze> of(Category category) {
        return category.level()
                .flatMap(level -> Stream.of(values())
                        .filter(maze -> maze.level().name().equals(level.name()))
                        .filter(maze -> maze.setup().category().equals(category))
                        .findFirst());
    }

    public Level level() {
        return LevelReader.builtIn("levels", id);
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level());
    }

    /** Returns the maze's place in the campaign. The count starts at 1. */
    @SuppressWarnings("EnumOrdinal")
    public int number() {
        return ordinal() + 1;
    }

    public Theme world() {
        return WORLDS.get((number() - 1) / PER_WORLD);
    }

    /** Returns whether the maze is for surviving. Its stars then go by the apples eaten, and not by the time. */
    public boolean isSurvival() {
        return level().objective() instanceof Survive;
    }

    public Optional<Maze> next() {
        return Stream.of(values()).skip(number()).findFirst();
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
}
