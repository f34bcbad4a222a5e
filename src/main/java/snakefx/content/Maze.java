package snakefx.content;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;

/** The campaign's mazes, in their order. Each is the file {@code levels/<id>.txt}. Codes hold a place in this list. */
public enum Maze {
    FIRST_STEPS,
    PILLARS,
    TWO_GARDENS,
    CROSSROADS,
    COURTYARD,
    SWITCHBACK,
    BACK_DOORS,
    PICNIC,
    ROCKFALL,
    MOUSETRAP,
    WORMHOLES,
    LABYRINTH,
    AVIARY,
    FAIRY_RING,
    LOOKING_GLASS,
    SPEEDWAY,
    CELLAR,
    GORGON,
    OVERGROWN,
    THE_COIL;

    public static final int MOST_STARS = 3;

    /** Read when first needed, which the home menu does not. */
    private static final class Levels {
        static final List<Level> ALL = Stream.of(values()).map(Maze::read).toList();
    }

    /** The maze that a game is, if it is played as the campaign plays it: with all its keys. */
    public static Optional<Maze> of(Setup setup) {
        return setup.goal().isEmpty()
                ? Optional.empty()
                : Stream.of(values())
                        .filter(maze -> maze.level().keys().seed().equals(setup.seed()))
                        .filter(maze -> maze.setup().category().equals(setup.category()))
                        .findFirst();
    }

    public Level level() {
        return Levels.ALL.get(number() - 1);
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level());
    }

    /** From 1. */
    @SuppressWarnings("EnumOrdinal")
    public int number() {
        return ordinal() + 1;
    }

    public Optional<Maze> next() {
        return Stream.of(values()).skip(number()).findFirst();
    }

    /** The longest time that earns two stars, which is half as long again as par, or three. */
    public long millisFor(int stars) {
        return level().keys().par().orElseThrow() * (stars == MOST_STARS ? 1000L : 1500L);
    }

    /** What a win in this time earns. */
    public int stars(long millis) {
        return millis <= millisFor(MOST_STARS) ? MOST_STARS : millis <= millisFor(2) ? 2 : 1;
    }

    private Level read() {
        try (InputStream in = Maze.class.getResourceAsStream("/snakefx/levels/" + Ids.of(this) + ".txt")) {
            return LevelReader.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8), Ids.of(this));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
