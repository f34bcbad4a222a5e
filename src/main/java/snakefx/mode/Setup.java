package snakefx.mode;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import snakefx.engine.Rules;
import snakefx.engine.Size;

/**
 * The game options that a player chose.
 *
 * @param size the level's, where there is one
 * @param seed empty if each game is to draw its own
 * @param day the date of the daily challenge that this is
 */
public record Setup(
        Mode mode,
        Size size,
        int speed,
        int apples,
        Optional<Level> level,
        OptionalLong seed,
        Optional<LocalDate> day) {
    private static final List<Integer> STEP_MILLIS = List.of(260, 200, 180, 155, 135, 110, 89, 65, 45);

    /** Any JSON reader keeps whole numbers below this exact. */
    private static final long RANDOM_SEED_BOUND = 1L << 53;

    public Setup {
        Range.SPEED.check(speed);
        Range.APPLES.check(apples);
        if (level.isPresent()) {
            size = level.get().size();
        } else {
            Range.WIDTH.check(size.width());
            Range.HEIGHT.check(size.height());
        }
    }

    public static Setup of(Mode mode) {
        return new Setup(
                mode,
                mode.size(),
                mode.speed(),
                mode.apples(),
                Optional.empty(),
                OptionalLong.empty(),
                Optional.empty());
    }

    /**
     * The mode's defaults, overridden by the level's keys.
     *
     * @throws LevelException if the level cannot be played in this mode
     */
    public static Setup of(Mode mode, Level level) {
        LevelKeys keys = level.keys();
        var setup = new Setup(
                mode,
                level.size(),
                keys.speed().orElse(mode.speed()),
                keys.apples().orElse(mode.apples()),
                Optional.of(level),
                keys.seed(),
                Optional.empty());
        LevelLayout.of(level, mode);
        return setup;
    }

    public Setup withSize(Size newSize) {
        return new Setup(mode, newSize, speed, apples, level, seed, day);
    }

    public Setup withSpeed(int newSpeed) {
        return new Setup(mode, size, newSpeed, apples, level, seed, day);
    }

    public Setup withApples(int count) {
        return new Setup(mode, size, speed, count, level, seed, day);
    }

    public Setup withSeed(long newSeed) {
        return new Setup(mode, size, speed, apples, level, OptionalLong.of(newSeed), day);
    }

    public Setup onDay(Optional<LocalDate> newDay) {
        return new Setup(mode, size, speed, apples, level, seed, newDay);
    }

    /** These options as they are remembered: a seed that was given once does not outlast its visit. */
    public Setup withoutChosenSeed() {
        OptionalLong levelSeed = level.map(it -> it.keys().seed()).orElse(OptionalLong.empty());
        return new Setup(mode, size, speed, apples, level, levelSeed, Optional.empty());
    }

    /** Whether the seed is the player's doing, and not that of chance, the level or the day. */
    public boolean seedChosen() {
        return day.isEmpty() && !seed.equals(withoutChosenSeed().seed);
    }

    /** The seed for one more game. */
    public long drawSeed() {
        return seed.orElseGet(() -> ThreadLocalRandom.current().nextLong(RANDOM_SEED_BOUND));
    }

    public Rules rules() {
        Layout layout = level.map(it -> LevelLayout.of(it, mode)).orElseGet(() -> mode.layOut(size));
        return new Rules(
                layout.board(),
                List.of(layout.start()),
                STEP_MILLIS.get(speed - 1),
                mode.appleRules(apples, layout.apples(), speed),
                goal());
    }

    /** The number of apples that wins, where a level sets one. */
    public OptionalInt goal() {
        return level.map(it -> it.keys().goal()).orElse(OptionalInt.empty());
    }

    public Category category() {
        return new Category(mode, size, speed, apples, level.map(Level::id), day);
    }
}
