package snakefx.content;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.content.goal.FillBoard;
import snakefx.content.goal.Objective;
import snakefx.content.goal.Race;
import snakefx.content.goal.Rival;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelKeys;
import snakefx.content.level.MatchStarts;
import snakefx.content.look.Theme;
import snakefx.content.match.Player;
import snakefx.content.twist.FairStart;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * The game options that a player chose.
 *
 * @param size the board's size, which is the level's if there is a level
 * @param match present if the game is a round of a match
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
        Optional<MatchSetup> match,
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
        apples = Math.max(apples, match.map(it -> it.kind().leastApples()).orElse(1));
        level = level.map(it -> it.underRules(rulesVersion));
        if (level.isPresent()) {
            size = level.get().size();
        } else {
            Range.WIDTH.check(size.width());
            Range.HEIGHT.check(size.height());
        }
        twists = withImpliedTwists(twists, level, match);
        firstConflict(twists, match, level).ifPresent(reason -> {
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
                Optional.empty(),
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
        return of(mode, level, Rules.VERSION);
    }

    /** Returns what {@link #of(Mode, Level)} does, under a version of the rules. */
    public static Setup of(Mode mode, Level level, int rulesVersion) {
        LevelKeys keys = level.keys();
        level.layOut(mode.edges(), mode.length());
        try {
            return new Setup(
                            mode,
                            level.size(),
                            keys.speed().orElse(mode.speed()),
                            keys.apples().orElse(mode.apples()),
                            keys.twists(),
                            Optional.empty(),
                            Optional.of(level),
                            keys.seed(),
                            Optional.empty(),
                            rulesVersion)
                    .withRoomChecked();
        } catch (IllegalArgumentException e) {
            throw new LevelException(String.valueOf(e.getMessage()));
        }
    }

    public Setup withSize(Size newSize) {
        return new Setup(mode, newSize, speed, apples, twists, match, level, seed, day, rulesVersion);
    }

    public Setup withSpeed(int newSpeed) {
        return new Setup(mode, size, newSpeed, apples, twists, match, level, seed, day, rulesVersion);
    }

    public Setup withApples(int count) {
        return new Setup(mode, size, speed, count, twists, match, level, seed, day, rulesVersion);
    }

    /**
     * Returns these options with other twists.
     *
     * @throws IllegalArgumentException if the twists do not go together, or the level has no room for one
     */
    public Setup withTwists(Set<TwistType> newTwists) {
        return new Setup(mode, size, speed, apples, newTwists, match, level, seed, day, rulesVersion).withRoomChecked();
    }

    /**
     * Returns these options for a match, with the twists and the apples that its kind brings.
     *
     * @throws IllegalArgumentException if a twist does not suit the match, or the level has no room for the snakes
     */
    public Setup withMatch(MatchSetup newMatch) {
        return new Setup(
                        mode,
                        size,
                        speed,
                        apples,
                        twists,
                        Optional.of(newMatch),
                        level,
                        seed,
                        Optional.empty(),
                        rulesVersion)
                .withRoomChecked();
    }

    public Setup withoutMatch() {
        return new Setup(mode, size, speed, apples, twists, Optional.empty(), level, seed, day, rulesVersion);
    }

    public Setup withSeed(long newSeed) {
        return new Setup(mode, size, speed, apples, twists, match, level, OptionalLong.of(newSeed), day, rulesVersion);
    }

    public Setup withRulesVersion(int version) {
        return new Setup(mode, size, speed, apples, twists, match, level, seed, day, version);
    }

    public Setup onDay(Optional<LocalDate> newDay) {
        return new Setup(mode, size, speed, apples, twists, match, level, seed, newDay, rulesVersion);
    }

    /**
     * Returns these options as they are remembered for the next game: without a chosen seed or a day, and with the
     * newest rules.
     */
    public Setup withoutChosenSeed() {
        OptionalLong levelSeed = level.map(it -> it.keys().seed()).orElse(OptionalLong.empty());
        return new Setup(mode, size, speed, apples, twists, match, level, levelSeed, Optional.empty(), Rules.VERSION);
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
        return match.isPresent();
    }

    /** Returns the players of a match. The list is empty for a single player's game. */
    public List<Player> players() {
        return match.map(MatchSetup::players).orElse(List.of());
    }

    public boolean isPuzzle() {
        return !isMatch() && level.filter(Level::isPuzzle).isPresent();
    }

    /** Returns who steers each snake after the first: the rivals of a match, or the one that a level brings. */
    public List<Rival> opponents() {
        return objective() instanceof Race race
                ? List.of(race.rival())
                : match.map(MatchSetup::rivals).orElse(List.of());
    }

    /** Returns how many snakes a person or a bot steers. */
    public int snakes() {
        return opponents().size() + 1;
    }

    /** Returns what wins the game outside a match. A match ignores its level's goal. */
    public Objective objective() {
        return level.filter(it -> !isMatch()).map(Level::objective).orElse(new FillBoard());
    }

    /** Returns the theme in which the game is shown, unless the player has chosen one. */
    public Theme theme() {
        return level.flatMap(it -> it.keys().theme())
                .or(() -> day.map(Daily::world))
                .orElse(mode.theme());
    }

    public Rules rules() {
        Layout layout = layout();
        return new Rules(
                layout.board(),
                layout.starts(),
                layout.items(),
                STEP_MILLIS.get(speed - 1),
                mode.appleRules(objective().hasRandomApples() ? apples : 0, layout.firstApples(), speed),
                match.map(it -> it.kind().goal()).orElse(objective()),
                Stream.concat(twists.stream().map(TwistSpec::of), hiddenTwists())
                        .distinct()
                        .toList());
    }

    public Category category() {
        return new Category(mode, size, speed, apples, twists, level.map(Level::id), day);
    }

    /** Returns the rules that work as twists do, but that the goal or the match brings. */
    private Stream<TwistSpec> hiddenTwists() {
        Stream<TwistType> fairStart = rulesVersion > 1 ? Stream.of(FairStart.TYPE) : Stream.empty();
        return match.map(it -> Stream.concat(it.kind().goalTwists().stream(), fairStart)
                        .map(TwistSpec::of))
                .orElse(objective().twists().stream());
    }

    private static Set<TwistType> withImpliedTwists(
            Set<TwistType> twists, Optional<Level> level, Optional<MatchSetup> match) {
        var all = new ArrayList<>(twists);
        level.ifPresent(it -> all.addAll(it.markedTwists()));
        match.ifPresent(it -> all.addAll(it.kind().twists()));
        return TwistType.setOf(all);
    }

    private static Optional<String> firstConflict(
            Set<TwistType> twists, Optional<MatchSetup> match, Optional<Level> level) {
        Optional<Level> playedAlone = level.filter(it -> match.isEmpty());
        int players = match.map(it -> it.players().size())
                .orElse(playedAlone.flatMap(it -> it.keys().rival()).isPresent() ? 2 : 1);
        return twists.stream()
                .flatMap(twist -> twist.conflictReason(twists, players).stream())
                .findFirst()
                .or(() -> playedAlone.filter(Level::isPuzzle).flatMap(it -> it.unfitForAPuzzle(twists)));
    }

    /** Returns these options, or throws an {@link IllegalArgumentException} if a snake has no room to start. */
    private Setup withRoomChecked() {
        if (snakes() > 1) {
            layout();
        } else if (addsASnake() && level.isPresent()) {
            new Game(rules(), 0);
        }
        return this;
    }

    private boolean addsASnake() {
        return twists.stream().anyMatch(twist -> twist.has(TwistType.Trait.ADDS_A_SNAKE));
    }

    private Layout layout() {
        Layout alone = level.map(it -> it.layOut(mode.edges(), mode.length())).orElseGet(() -> mode.layOut(size));
        if (isMatch()) {
            return MatchStarts.on(alone, snakes(), mode.length());
        } else if (snakes() > 1) {
            return MatchStarts.withRival(alone, mode.length());
        }
        return addsASnake() && level.filter(Level::drawsTheSnake).isEmpty()
                ? MatchStarts.firstOfTwo(alone, mode.length())
                : alone;
    }
}
