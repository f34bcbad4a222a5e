package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.Daily;
import snakefx.content.DailyPuzzles;
import snakefx.content.MatchSetup;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.arena.Feats;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.goal.Rival;
import snakefx.content.match.MatchKind;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Status;
import snakefx.life.LifeEngine;
import snakefx.life.format.PatternReader;
import snakefx.replay.Ending;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.replay.Split;
import snakefx.testing.AsciiGame;
import snakefx.testing.Runs;

class JudgeTest {
    private static final Setup CLASSIC = Setup.of(Mode.CLASSIC);
    private static final Setup SMALL = CLASSIC.withSize(new Size(6, 5));
    private static final Setup PEACEFUL = CLASSIC.withTwists(Set.of(Twists.byId("peaceful")));
    private static final Setup OPEN_LEVEL = AsciiGame.setup((".".repeat(17) + "\n").repeat(15));
    private static final String GLIDER = "bo$2bo$3o!";

    /** What only just earns an achievement, and what only just does not. */
    private record Limit(Awards earns, List<Awards> misses) {
        Limit(Awards earns, Awards... misses) {
            this(earns, List.of(misses));
        }
    }

    private static Limit limitOf(Achievement achievement) {
        return switch (achievement) {
            case TEN_APPLES -> new Limit(scores(run(PEACEFUL, 10)), scores(run(CLASSIC, 9), run(CLASSIC, 9)));
            case FIFTY_APPLES ->
                new Limit(
                        scores(run(CLASSIC.withSpeed(1), 50)),
                        scores(run(CLASSIC, 49)),
                        scores(run(PEACEFUL, 50)),
                        scores(run(OPEN_LEVEL, 50)),
                        scores(run(CLASSIC.withApples(2), 50)),
                        scores(run(CLASSIC.withSize(new Size(18, 15)), 50)),
                        scores(run(Setup.of(Mode.WRAP).withSize(CLASSIC.size()), 50)));
            case ARENA_HUNDRED -> new Limit(arena(100, 0, 0), arena(99, 60_000, 5));
            case FIVE_CUT_OFF -> new Limit(arena(5, 0, 5), arena(100, 60_000, 4));
            case CROWNED_MINUTE -> new Limit(arena(5, 60_000, 0), arena(100, 59_999, 5));
            case CUP_WON ->
                new Limit(cup(5, 0, 0, 0, 1, 1), cup(5, 0, 0, 1, 1, 1), cup(5, 0, 0, 0, 0), cup(4, 0, 0, 0, 0));
            case TEN_ROOMS -> new Limit(expeditions(1, 0, 10), expeditions(2, 0, 9));
            case EXPEDITION_WON -> new Limit(expeditions(1, 0, 20), expeditions(1, 0, 19));
            case FOUR_SPECIES -> new Limit(expeditions(4, 0, 20), expeditions(3, 0, 20), expeditions(4, 0, 19));
            case FIVE_RANKS -> new Limit(expeditions(1, 4, 20), expeditions(1, 3, 20), expeditions(1, 4, 19));
            case HUNDRED_APPLES ->
                new Limit(scores(run(CLASSIC, 100)), scores(run(CLASSIC, 99)), scores(run(PEACEFUL, 100)));
            case SPRINT ->
                new Limit(
                        sprint(CLASSIC, 30_000),
                        sprint(CLASSIC, 30_001),
                        sprint(CLASSIC.withApples(99), 9000),
                        scores(run(CLASSIC, 24)));
            case TOP_SPEED ->
                new Limit(
                        scores(run(CLASSIC.withSpeed(9), 50)),
                        scores(run(CLASSIC.withSpeed(9), 49)),
                        scores(run(CLASSIC.withSpeed(8), 50)),
                        scores(run(PEACEFUL.withSpeed(9), 50)));
            case FULL_BOARD ->
                new Limit(
                        ended(SMALL, 27, Ending.WON),
                        ended(SMALL, 26, Ending.OWN_BODY),
                        ended(SMALL.withApples(2), 27, Ending.WON),
                        ended(PEACEFUL, 252, Ending.WON),
                        ended(AsciiGame.setup("@*\n.."), 3, Ending.WON));
            case FULL_CLASSIC ->
                new Limit(
                        ended(CLASSIC, 252, Ending.WON),
                        ended(CLASSIC, 251, Ending.OWN_BODY),
                        ended(CLASSIC.withSize(new Size(16, 15)), 237, Ending.WON));
            case FIRST_MAZE ->
                new Limit(
                        mazes(1, 60_000),
                        Judge.campaign(new Campaign(Map.of("moon", 1L), Map.of(), Set.of(), Set.of())));
            case THREE_STARS -> new Limit(mazes(1, 0), mazes(3, 1));
            case TWENTY_MAZES -> new Limit(mazes(20, 1), mazes(19, 0));
            case TEN_AT_PAR -> new Limit(mazes(10, 0), mazes(9, 0), mazes(20, 1));
            default -> limitOfMatchOrDiscovery(achievement);
        };
    }

    private static Limit limitOfMatchOrDiscovery(Achievement achievement) {
        return switch (achievement) {
            case BEAT_BOT ->
                new Limit(
                        match(SMALL, List.of(Rival.EASY), 0, 1, 0, 1, 0),
                        match(SMALL, List.of(Rival.EASY), 0, 1, 0, 1, 1),
                        match(CLASSIC, List.of(Rival.FRIEND, Rival.EASY), 0, 0, 0));
            case BEAT_HARD_BOT ->
                new Limit(
                        match(CLASSIC, List.of(Rival.HARD), 0, 0, 0),
                        match(CLASSIC, List.of(Rival.HARD), 0, 0),
                        match(CLASSIC, List.of(Rival.MEDIUM), 0, 0, 0),
                        match(SMALL, List.of(Rival.HARD), 0, 0, 0),
                        match(CLASSIC, List.of(Rival.HARD, Rival.FRIEND), 0, 0, 0));
            case BEAT_THREE_HARD_BOTS ->
                new Limit(
                        match(CLASSIC, List.of(Rival.HARD, Rival.HARD, Rival.HARD), 0, 0, 0),
                        match(CLASSIC, List.of(Rival.HARD, Rival.HARD, Rival.HARD), 0, 0, 3, 3, 3),
                        match(CLASSIC, List.of(Rival.HARD, Rival.HARD, Rival.MEDIUM), 0, 0, 0));
            case FRIEND_MATCH ->
                new Limit(
                        match(CLASSIC, List.of(Rival.FRIEND), 1, 1, 1),
                        match(CLASSIC, List.of(Rival.FRIEND), 1, 1, 0, 0),
                        match(CLASSIC, List.of(Rival.EASY), 1, 1, 1));
            case OWN_TAIL ->
                new Limit(
                        ended(CLASSIC, 20, Ending.OWN_BODY),
                        ended(CLASSIC, 19, Ending.OWN_BODY),
                        ended(CLASSIC, 20, Ending.EDGE));
            case FIVE_MODES -> new Limit(everyMode(10), everyMode(9));
            case FIVE_TWISTS ->
                new Limit(scores(run(twisted(5), 10)), scores(run(twisted(5), 9)), scores(run(twisted(4), 10)));
            case TWELVE_TWISTS -> new Limit(twistsOneByOne(12, 10), twistsOneByOne(12, 9), twistsOneByOne(11, 10));
            case OWN_LEVEL -> new Limit(Judge.level("@.\n.."), Judge.level("##\n##"), Judge.level("@?\n.."));
            case GLIDER ->
                new Limit(
                        life(GLIDER),
                        life("b2o$2o$bo!"),
                        life("2o$obo$bo!"),
                        life("bo$2bo$3o9$2o$2o!"),
                        life("x = 3, y = 3, rule = B36/S23\n" + GLIDER));
            case FIRST_DAILY -> new Limit(days(0), scores(run(CLASSIC, 1)));
            case THREE_DAYS -> new Limit(days(2, 0, 1), days(0, 1, 3, 4));
            case SEVEN_DAYS -> new Limit(days(0, 1, 2, 3, 4, 5, 6, 30), days(0, 1, 2, 3, 4, 5, 7));
            default -> limitOfPuzzles(achievement);
        };
    }

    private static Limit limitOfPuzzles(Achievement achievement) {
        return switch (achievement) {
            case TEN_PUZZLES -> new Limit(puzzles(10, false), puzzles(9, true));
            case SIXTY_PUZZLES -> new Limit(puzzles(60, false), puzzles(59, true));
            case TWENTY_CROWNS -> new Limit(puzzles(20, true), puzzles(19, true), puzzles(90, false));
            case PUZZLE_WEEK -> new Limit(dailyPuzzles(0, 1, 2, 3, 4, 5, 6), dailyPuzzles(0, 1, 2, 3, 4, 5, 7));
            default -> throw new AssertionError(achievement + " has no test");
        };
    }

    private static Awards puzzles(int count, boolean areCrowned) {
        Set<String> ids = Puzzle.ALL.stream().limit(count).map(Puzzle::id).collect(Collectors.toSet());
        return Judge.puzzles(new PuzzleProgress(ids, areCrowned ? ids : Set.of(), Set.of()));
    }

    private static Awards dailyPuzzles(int... days) {
        Set<String> ids = IntStream.of(days)
                .mapToObj(day -> DailyPuzzles.idOf(DailyPuzzles.FIRST_DAY.plusDays(day)))
                .collect(Collectors.toSet());
        return Judge.puzzles(new PuzzleProgress(ids, Set.of(), ids));
    }

    @ParameterizedTest
    @EnumSource
    void anAchievementIsEarnedAtItsLimit(Achievement achievement) {
        assertThat(limitOf(achievement).earns().has(achievement)).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void anAchievementIsNotEarnedJustShortOfIt(Achievement achievement) {
        assertThat(limitOf(achievement).misses()).isNotEmpty().noneMatch(awards -> awards.has(achievement));
    }

    @Test
    void progressIsTheBestSoFar() {
        assertThat(scores(run(CLASSIC, 31), run(CLASSIC, 12), run(PEACEFUL, 40)).progress(Achievement.FIFTY_APPLES))
                .isEqualTo(31);
        assertThat(days(0, 1, 2, 3, 9, 10).progress(Achievement.SEVEN_DAYS)).isEqualTo(4);
        assertThat(match(CLASSIC, List.of(Rival.HARD), 0, 1, 0).progress(Achievement.BEAT_HARD_BOT))
                .isEqualTo(2);
    }

    @Test
    void nothingPlayedProvesNothing() {
        assertThat(List.of(scores(), Judge.campaign(Campaign.NEW), life("!"))).containsOnly(Awards.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {GLIDER, "bo$o$3o!", "3o$o$bo!", "3o$2bo$bo!"})
    void aGliderCountsInEveryDirectionAndPhase(String glider) {
        var universe = LifeEngine.AUTO.start(PatternReader.parse(glider));
        for (int phase = 0; phase < 4; phase++) {
            assertThat(Judge.life(universe.snapshot()).has(Achievement.GLIDER)).isTrue();
            universe.advance(1);
        }
    }

    private static Score run(Setup setup, int apples) {
        return Runs.run("run", setup.category(), apples, 1000);
    }

    private static Awards scores(Score... runs) {
        return Judge.scores(ScoreBook.of(List.of(runs)));
    }

    private static Awards ended(Setup setup, int apples, Ending ending) {
        return scores(run(setup, apples, ending, Map.of()));
    }

    private static Awards sprint(Setup setup, long millis) {
        return scores(run(setup, 25, Ending.LEFT, Map.of(Split.APPLES_25, millis)));
    }

    private static Score run(Setup setup, int apples, Ending ending, Map<Split, Long> splits) {
        return new Score(
                "run",
                setup.category(),
                "Ada",
                apples,
                apples + 3,
                apples,
                90_000,
                ending,
                7,
                Runs.NOON,
                false,
                splits);
    }

    /** Judges a run of ten apples in each mode but Pocket, and this run in Pocket. */
    private static Awards everyMode(int applesInPocket) {
        return scores(Stream.of(Mode.values())
                .map(mode -> run(Setup.of(mode), mode == Mode.POCKET ? applesInPocket : 10))
                .toArray(Score[]::new));
    }

    private static Setup twisted(int twists) {
        return CLASSIC.withTwists(Set.copyOf(Twists.ALL.subList(0, twists)));
    }

    private static Awards twistsOneByOne(int twists, int apples) {
        return scores(Twists.ALL.stream()
                .limit(twists)
                .map(twist -> run(CLASSIC.withTwists(Set.of(twist)), apples))
                .toArray(Score[]::new));
    }

    private static Awards days(int... days) {
        return scores(IntStream.of(days)
                .mapToObj(day -> run(Daily.setup(LocalDate.of(2026, 12, 29).plusDays(day)), 1))
                .toArray(Score[]::new));
    }

    /** Judges a campaign in which the first mazes are won, each at par or so many milliseconds or apples worse. */
    private static Awards mazes(int count, long overPar) {
        Campaign campaign = Campaign.NEW;
        for (Maze maze : Maze.ALL.subList(0, count)) {
            int apples = (int) Math.max(0, maze.applesFor(Maze.MAX_STARS) - overPar);
            campaign = campaign.withWin(maze, maze.millisFor(Maze.MAX_STARS) + overPar, apples);
        }
        return Judge.campaign(campaign);
    }

    private static Awards match(Setup setup, List<Rival> rivals, int... winners) {
        return Judge.match(new Match(IntStream.of(winners)
                .mapToObj(winner -> new Replay.End(Status.WON, 1, 0, OptionalInt.of(winner), ""))
                .map(end -> new Replay(setup.withMatch(MatchSetup.against(rivals)), 7, List.of(), end))
                .toList()));
    }

    private static Awards life(String rle) {
        return Judge.life(PatternReader.parse(rle));
    }

    /** Judges a run with each of the first few species. */
    private static Awards expeditions(int species, int rank, int rooms) {
        return Judge.expeditions(new ExpeditionBook(
                Stream.of(SnakeSpecies.values())
                        .limit(species)
                        .map(kind -> new ExpeditionScore(kind.id(), Runs.NOON, kind, rank, 1, rooms, 0, 0))
                        .toList(),
                Map.of()));
    }

    private static Awards arena(int length, long crownMillis, int cutOff) {
        return Judge.arena(new Feats(1, crownMillis, cutOff, Optional.empty()), length);
    }

    private static Awards cup(int rounds, int... winners) {
        Setup round = CLASSIC.withMatch(new MatchSetup(
                MatchKind.LAST, rounds, MatchSetup.against(List.of(Rival.EASY)).players(), true));
        return Judge.match(new Match(IntStream.of(winners)
                .mapToObj(winner ->
                        new Replay.End(Status.WON, 1, 0, OptionalInt.of(winner), "", List.of(1 + winner, 2 - winner)))
                .map(end -> new Replay(round, 7, List.of(), end))
                .toList()));
    }
}
