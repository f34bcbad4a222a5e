package snakefx.content;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
import snakefx.content.goal.Objective;
import snakefx.content.goal.Rival;
import snakefx.content.level.Layout;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.look.Theme;
import snakefx.content.twist.Gentle;
import snakefx.content.twist.Gravity;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;

/**
 * All that decides a game, but for a seed that is drawn.
 * @param options the options, with the size and the twists that any level brings
 * @param seed empty if each game is to draw its own
 * @param rulesVersion the version of the rules, which a run keeps in its replay, in its code and when it is continued
 * @param kind a day, a match, a room or an arena as it is given. So is a level's place in a pack, while the options,
 *     the level and the seed are those that it has there. Any other kind follows from those
 */
public record Setup(Options options, Optional<Level> level, OptionalLong seed, int rulesVersion, GameKind kind) {
    /** The versions of the rules that this release can play. New games use the last. */
    public static final Range RULES_VERSIONS = new Range(1, Rules.VERSION);

    private static final List<Integer> STEP_MILLIS = List.of(260, 200, 180, 155, 135, 110, 89, 65, 45);

    private static final int GENTLER_BY = 2;

    /** The bound of a random seed. Any JSON reader keeps whole numbers below this exact. */
    private static final long RANDOM_SEED_BOUND = 1L << 53;

    public Setup {
        RULES_VERSIONS.check(rulesVersion);
        Range.SPEED.check(options.speed());
        Range.APPLES.check(options.apples());
        level = level.map(it -> it.underRules(rulesVersion));
        if (level.isPresent()) {
            options = new Options(
                            options.mode(), level.get().size(), options.speed(), options.apples(), options.twists())
                    .with(level.get().markedTwists());
        } else {
            Range.WIDTH.check(options.size().width());
            Range.HEIGHT.check(options.size().height());
        }
        kind = kind instanceof Daily || kind instanceof MatchSetup || kind instanceof Room || kind instanceof Arena
                ? kind
                : kindOf(kind, options, level, seed);
        options = kind.complete(options);
        checkTwists(options, level, kind);
    }

    public static Setup of(Mode mode) {
        return new Setup(Options.of(mode), Optional.empty(), OptionalLong.empty(), Rules.VERSION, new FreePlay());
    }

    /**
     * Returns the mode's defaults, overridden by the level's keys.
     *
     * @throws LevelException if the level cannot be played in this mode
     */
    public static Setup of(Mode mode, Level level) {
        return of(Options.of(mode, level), Optional.of(level), Rules.VERSION);
    }

    /**
     * Returns a single player's game, with the seed of its level if that has one.
     *
     * @throws IllegalArgumentException if it cannot be played, which is a {@link LevelException} if there is a level
     */
    public static Setup of(Options options, Optional<Level> level, int rulesVersion) {
        level.ifPresent(it -> it.layOut(options.mode().edges(), options.mode().length()));
        try {
            return new Setup(options, level, seedOf(level), rulesVersion, new FreePlay()).withRoomChecked();
        } catch (IllegalArgumentException e) {
            throw level.isPresent() ? new LevelException(Refusal.behind(e)) : e;
        }
    }

    public Mode mode() {
        return options.mode();
    }

    public Size size() {
        return options.size();
    }

    public int speed() {
        return options.speed();
    }

    public int apples() {
        return options.apples();
    }

    int stepMillis() {
        return STEP_MILLIS.get(speed() - 1);
    }

    public Set<TwistType> twists() {
        return options.twists();
    }

    /**
     * Returns the twists that the player is told of: those of the options, and then the level's creatures and gates.
     */
    public Set<TwistType> namedTwists() {
        return TwistType.setOf(Stream.of(twists(), features(level), kind.introduces())
                .flatMap(Collection::stream)
                .filter(twist -> !twist.has(TwistType.Trait.UNNAMED))
                .toList());
    }

    public Setup withSize(Size size) {
        return with(new Options(mode(), size, speed(), apples(), twists()));
    }

    public Setup withSpeed(int speed) {
        return with(new Options(mode(), size(), speed, apples(), twists()));
    }

    public Setup withApples(int apples) {
        return with(new Options(mode(), size(), speed(), apples, twists()));
    }

    /** Returns this game at the gentle speed, if it is a maze that can be any slower. */
    public Setup gently() {
        return kind.stop().isPresent() && speed() > Range.SPEED.min() ? with(options.with(List.of(Gentle.TYPE))) : this;
    }

    /** Returns how long a step takes at the gentle speed, in hundredths of its usual time. */
    int gentlePace() {
        return Math.round(100f * STEP_MILLIS.get(Math.max(0, speed() - 1 - GENTLER_BY)) / STEP_MILLIS.get(speed() - 1));
    }

    /**
     * Returns this game with other twists.
     *
     * @throws IllegalArgumentException if the twists do not go together, or the level has no room for one
     */
    public Setup withTwists(Set<TwistType> twists) {
        return with(new Options(mode(), size(), speed(), apples(), twists)).withRoomChecked();
    }

    /**
     * Returns this game as a match, with the twists and the apples that its kind brings.
     *
     * @throws IllegalArgumentException if a twist does not suit the match, or the level has no room for the snakes
     */
    public Setup withMatch(MatchSetup match) {
        return new Setup(options, level, seed, rulesVersion, match).withRoomChecked();
    }

    public Setup onDay(LocalDate day) {
        return new Setup(options, level, seed, rulesVersion, new Daily(day));
    }

    /** Returns this game as an arena, or as the level of a pack that it is. */
    public Setup as(GameKind listed) {
        return new Setup(options, level, seed, rulesVersion, listed);
    }

    /** Returns this game as neither a match nor a day's challenge. */
    public Setup alone() {
        return new Setup(options, level, seed, rulesVersion, new FreePlay());
    }

    public Setup withSeed(long newSeed) {
        return new Setup(options, level, OptionalLong.of(newSeed), rulesVersion, kind);
    }

    public Setup withRulesVersion(int version) {
        return new Setup(options, level, seed, version, kind);
    }

    /** Returns this game as it is remembered for the next: alone, without a chosen seed, and with the newest rules. */
    public Setup withoutChosenSeed() {
        return new Setup(options, level, seedOf(level), Rules.VERSION, new FreePlay());
    }

    /** Returns whether the player chose the seed, as opposed to chance, the level or the daily challenge. */
    public boolean seedChosen() {
        return (kind.isChosen() || kind.arena().isPresent()) && !seed.equals(seedOf(level));
    }

    /** Returns the seed for a new game: the one that the options fix, or else a random one. */
    public long drawSeed() {
        return seed.orElseGet(() -> ThreadLocalRandom.current().nextLong(RANDOM_SEED_BOUND));
    }

    public Optional<MatchSetup> match() {
        return kind instanceof MatchSetup match ? Optional.of(match) : Optional.empty();
    }

    /** Returns who steers each snake after the first. */
    public List<Rival> opponents() {
        return kind.opponents(level, size());
    }

    /** Returns how many snakes a person or a bot steers. */
    public int snakes() {
        return opponents().size() + 1;
    }

    public Objective objective() {
        return kind.objective(level);
    }

    /** Returns the theme in which the game is shown, unless the player has chosen one. */
    public Theme theme() {
        return level.flatMap(it -> it.keys().theme()).or(kind::theme).orElse(mode().theme());
    }

    public Rules rules() {
        Layout layout = layout();
        return new Rules(
                layout.board(),
                layout.starts(),
                layout.items(),
                stepMillis(),
                mode().appleRules(kind.apples(this), layout.firstApples(), speed()),
                kind.goal(this),
                Stream.concat(features(level).stream().map(TwistSpec::of), kind.twists(this))
                        .toList());
    }

    public Category category() {
        return new Category(options, level.map(Level::id), kind.day(), kind.arena());
    }

    boolean addsASnake() {
        return twists().stream().anyMatch(twist -> twist.has(TwistType.Trait.ADDS_A_SNAKE));
    }

    private static GameKind kindOf(GameKind given, Options options, Optional<Level> level, OptionalLong seed) {
        if (level.filter(Level::isPuzzle).isPresent()) {
            Optional<Puzzle> listed = given instanceof PuzzleGame game ? game.puzzle() : Optional.empty();
            return new PuzzleGame(listed.or(() -> Puzzle.of(level.get()))
                    .filter(puzzle ->
                            Options.of(Mode.CLASSIC, puzzle.level()).twists().equals(options.twists())));
        }
        return level.filter(it -> seed.equals(it.keys().seed()))
                .<GameKind>flatMap(it -> given.stop()
                        .filter(maze -> maze.isPlayedWith(options, it.id()))
                        .or(() -> Maze.playedWith(options, it.id()))
                        .or(() -> Optional.of(it)
                                .filter(own -> own.keys().par().isPresent())
                                .flatMap(Maze::alone)
                                .filter(maze -> maze.isPlayedWith(options, it.id()))))
                .orElse(new FreePlay());
    }

    private static OptionalLong seedOf(Optional<Level> level) {
        return level.map(it -> it.keys().seed()).orElse(OptionalLong.empty());
    }

    private static List<TwistType> features(Optional<Level> level) {
        return level.map(Level::features).orElse(List.of());
    }

    private static void checkTwists(Options options, Optional<Level> level, GameKind kind) {
        Set<TwistType> twists = options.twists();
        int players = kind.opponents(level, options.size()).size() + 1;
        Stream.concat(twists.stream(), features(level).stream())
                .flatMap(twist -> twist.conflictReason(twists, players).stream())
                .findFirst()
                .or(() -> level.flatMap(it -> kind.unfit(twists, it)))
                .or(() -> twists.contains(Gravity.TYPE) ? unfitForGravity(level, kind) : Optional.empty())
                .ifPresent(reason -> {
                    throw new RefusalException(reason);
                });
    }

    private static Optional<Refusal> unfitForGravity(Optional<Level> level, GameKind kind) {
        return kind instanceof PuzzleGame
                ? level.flatMap(Level::unfitForGravity)
                : Optional.of(Refusal.of("gravity.puzzle"));
    }

    private Setup with(Options changed) {
        return new Setup(changed, level, seed, rulesVersion, kind);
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

    private Layout layout() {
        return kind.layOut(
                this,
                level.map(it -> it.layOut(mode().edges(), mode().length())).orElseGet(() -> mode().layOut(size())));
    }
}
