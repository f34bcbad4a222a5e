package snakefx.content;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.content.goal.EatApples;
import snakefx.content.goal.FillBoard;
import snakefx.content.goal.Rival;
import snakefx.content.goal.WinRound;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelKeys;
import snakefx.content.level.MatchStarts;
import snakefx.engine.Rules;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Goal;
import snakefx.engine.twist.TwistType;

/**
 * The game options that a player chose.
 *
 * @param size the board's size, which is the level's if there is a level
 * @param rivals one for each snake after the first. With any, the game is a round of a match
 * @param seed empty if each game is to draw its own
 * @param day the date of the daily challenge, if the game is one
 * @param rulesVersion the version of the rules, which a run keeps in its replay, in its code and when it is continued
 */
public record Setup(
        Mode mode,
        Size size,
        int speed,
        int apples,
        Set<TwistType> twists,
        List<Rival> rivals,
        Optional<Level> level,
        OptionalLong seed,
        Optional<LocalDate> day,
        int rulesVersion) {
    /** The versions of the rules that this release can play. New games use the last. */
    public static final Range RULES_VERSIONS = new Range(1, Rules.VERSION);

    private static final List<Integer> STEP_MILLIS = List.of(260, 200, 180, 155, 135, 110, 89, 65, 45);

    /** The bound of a random seed. Any JSON reader keeps whole numbers below this exact. */
    private static final long RANDOM_SEED_BOUND = 1L << 53;

    public Setup {
        RULES_VERSIONS.check(rulesVersion);
        Range.SPEED.check(speed);
        Range.APPLES.check(apples);
        Range.SNAKES.check(rivals.size() + 1);
        if (level.isPresent()) {
            size = level.get().size();
        } else {
            Range.WIDTH.check(size.width());
            Range.HEIGHT.check(size.height());
        }
        twists = withMarkedTwists(twists, level);
        rivals = List.copyOf(rivals);
        firstConflict(twists, rivals.size() + 1).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
    }

    public static Setup of(Mode mode) {
        return new Setup(
                mode,
                mode.size(),
                mode.speed(),
                mode.apples(),
                Set.of(),
                List.of(),
                Optional.empty(),
                OptionalLong.empty(),
                Optional.empty(),
                Rules.VERSION);
    }

    /**
     * Returns the mode's defaults, overridden by the level's keys.
     *
     * @throws LevelException if the level cannot be played in this mode
     */
    public static Setup of(Mode mode, Level level) {
        LevelKeys keys = level.keys();
        level.layOut(mode.edges(), mode.length());
        firstConflict(withMarkedTwists(keys.twists(), Optional.of(level)), 1).ifPresent(reason -> {
            throw new LevelException(reason);
        });
        return new Setup(
                mode,
                level.size(),
                keys.speed().orElse(mode.speed()),
                keys.apples().orElse(mode.apples()),
                keys.twists(),
                List.of(),
                Optional.of(level),
                keys.seed(),
                Optional.empty(),
                Rules.VERSION);
    }

    public Setup withSize(Size newSize) {
        return new Setup(mode, newSize, speed, apples, twists, rivals, level, seed, day, rulesVersion);
    }

    public Setup withSpeed(int newSpeed) {
        return new Setup(mode, size, newSpeed, apples, twists, rivals, level, seed, day, rulesVersion);
    }

    public Setup withApples(int count) {
        return new Setup(mode, size, speed, count, twists, rivals, level, seed, day, rulesVersion);
    }

    public Setup withTwists(Set<TwistType> newTwists) {
        return new Setup(mode, size, speed, apples, newTwists, rivals, level, seed, day, rulesVersion);
    }

    /**
     * Returns these options with other rivals.
     *
     * @throws IllegalArgumentException if a twist is for one player, or the level has no room for the snakes
     */
    public Setup withRivals(List<Rival> newRivals) {
        var setup = new Setup(mode, size, speed, apples, twists, newRivals, level, seed, day, rulesVersion);
        if (setup.isMatch()) {
            setup.layout();
        }
        return setup;
    }

    public Setup withSeed(long newSeed) {
        return new Setup(mode, size, speed, apples, twists, rivals, level, OptionalLong.of(newSeed), day, rulesVersion);
    }

    public Setup withRulesVersion(int version) {
        return new Setup(mode, size, speed, apples, twists, rivals, level, seed, day, version);
    }

    public Setup onDay(Optional<LocalDate> newDay) {
        return new Setup(mode, size, speed, apples, twists, rivals, level, seed, newDay, rulesVersion);
    }

    /**
     * Returns these options as they are remembered for the next game: without a chosen seed or a day, and with the
     * newest rules.
     */
    public Setup withoutChosenSeed() {
        OptionalLong levelSeed = level.map(it -> it.keys().seed()).orElse(OptionalLong.empty());
        return new Setup(mode, size, speed, apples, twists, rivals, level, levelSeed, Optional.empty(), Rules.VERSION);
    }

    /** Returns whether the player chose the seed, as opposed to chance, the level or the daily challenge. */
    public boolean seedChosen() {
        return day.isEmpty() && !seed.equals(withoutChosenSeed().seed);
    }

    /** Returns the seed for a new game: the one that the options fix, or else a random one. */
    public long drawSeed() {
        return seed.orElseGet(() -> ThreadLocalRandom.current().nextLong(RANDOM_SEED_BOUND));
    }

    public boolean isMatch() {
        return !rivals.isEmpty();
    }

    public int snakes() {
        return rivals.size() + 1;
    }

    public Rules rules() {
        Layout layout = layout();
        return new Rules(
                layout.board(),
                layout.starts(),
                layout.items(),
                STEP_MILLIS.get(speed - 1),
                mode.appleRules(apples, layout.firstApples(), speed),
                goal(),
                List.copyOf(twists));
    }

    /** Returns the number of apples that wins, if the level sets one and the game is not a match. */
    public OptionalInt applesToWin() {
        return level.filter(it -> !isMatch()).map(it -> it.keys().goal()).orElse(OptionalInt.empty());
    }

    public Category category() {
        return new Category(mode, size, speed, apples, twists, level.map(Level::id), day);
    }

    private static Set<TwistType> withMarkedTwists(Set<TwistType> twists, Optional<Level> level) {
        return TwistType.setOf(Stream.concat(twists.stream(), level.stream().flatMap(it -> it.markedTwists().stream()))
                .toList());
    }

    private static Optional<String> firstConflict(Set<TwistType> twists, int players) {
        return twists.stream()
                .flatMap(twist -> twist.conflictReason(twists, players).stream())
                .findFirst();
    }

    private Goal goal() {
        OptionalInt apples = applesToWin();
        return isMatch() ? new WinRound() : apples.isPresent() ? new EatApples(apples.getAsInt()) : new FillBoard();
    }

    private Layout layout() {
        Layout alone = level.map(it -> it.layOut(mode.edges(), mode.length())).orElseGet(() -> mode.layOut(size));
        return isMatch() ? MatchStarts.on(alone, snakes(), mode.length()) : alone;
    }
}
