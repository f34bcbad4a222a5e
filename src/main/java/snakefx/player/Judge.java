package snakefx.player;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snakefx.common.Range;
import snakefx.content.Category;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.arena.Feats;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelReader;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.life.Glider;
import snakefx.life.Pattern;
import snakefx.player.ScoreBook.Table;
import snakefx.replay.Ending;
import snakefx.replay.Match;
import snakefx.replay.Split;

/** Decides what earns each {@link Achievement}. Each function returns the awards that its argument alone proves. */
public final class Judge {
    private static final long SPRINT_MILLIS = 30_000;

    /** The apples that one run must eat for its mode or its twists to count as tried. */
    private static final int APPLES_TO_TRY = 10;

    private static final int APPLES_BEFORE_OWN_TAIL = 20;

    private final Map<String, Integer> best = new HashMap<>();

    private Judge() {}

    public static Awards scores(ScoreBook book) {
        var judge = new Judge();
        book.tables().forEach(judge::judgeTable);
        judge.judgeVariety(book);
        int streak = DailyRecord.of(book).streaks().longest();
        judge.count(Achievement.FIRST_DAILY, streak);
        judge.count(Achievement.THREE_DAYS, streak);
        judge.count(Achievement.SEVEN_DAYS, streak);
        return judge.awards(0);
    }

    public static Awards campaign(Campaign campaign) {
        var judge = new Judge();
        List<Integer> stars = campaign.won().stream().map(campaign::stars).toList();
        judge.count(Achievement.FIRST_MAZE, stars.size());
        judge.count(Achievement.TWENTY_MAZES, stars.size());
        stars.forEach(count -> judge.count(Achievement.THREE_STARS, count));
        judge.count(Achievement.TEN_AT_PAR, Collections.frequency(stars, Maze.MAX_STARS));
        return judge.awards(campaign.stars());
    }

    public static Awards expeditions(ExpeditionBook book) {
        var judge = new Judge();
        judge.count(Achievement.TEN_ROOMS, book.mostRooms());
        judge.count(Achievement.EXPEDITION_WON, book.mostRooms());
        judge.count(
                Achievement.FOUR_SPECIES,
                distinct(book.runs().stream().filter(ExpeditionScore::isWon).map(ExpeditionScore::species)));
        judge.count(Achievement.FIVE_RANKS, book.highestRank());
        return judge.awards(0);
    }

    public static Awards puzzles(PuzzleProgress progress) {
        var judge = new Judge();
        judge.count(Achievement.TEN_PUZZLES, (int) progress.solvedCount(Puzzle.PACK));
        judge.count(Achievement.SIXTY_PUZZLES, (int) progress.solvedCount(Puzzle.PACK));
        judge.count(Achievement.TWENTY_CROWNS, (int) progress.crownedCount(Puzzle.PACK));
        judge.count(Achievement.PUZZLE_WEEK, progress.streaks().longest());
        return judge.awards(0);
    }

    /** Judges what a player has done in the arena, at this greatest length. */
    public static Awards arena(Feats feats, int length) {
        var judge = new Judge();
        judge.count(Achievement.ARENA_HUNDRED, length);
        judge.count(Achievement.FIVE_CUT_OFF, feats.cutOff());
        judge.count(Achievement.CROWNED_MINUTE, (int) (feats.crownMillis() / 1000));
        return judge.awards(0);
    }

    /**
     * Judges a match of at least one round. With a friend in it, no bot counts as beaten: the friend may have helped.
     */
    public static Awards match(Match match) {
        var judge = new Judge();
        List<Rival> kinds =
                match.setup().kind().players().stream().map(Player::kind).toList();
        int people = Collections.frequency(kinds, Rival.FRIEND);
        if (people > 1) {
            judge.grantIf(Achievement.FRIEND_MATCH, match.isOver());
        } else if (people == 1) {
            int seat = kinds.indexOf(Rival.FRIEND);
            int hardBots = isStandardClassic(match.setup().category()) ? Collections.frequency(kinds, Rival.HARD) : 0;
            judge.count(Achievement.BEAT_BOT, match.wins(seat));
            judge.grantIf(Achievement.BEAT_BOT, match.champion().equals(OptionalInt.of(seat)));
            judge.grantIf(
                    Achievement.CUP_WON,
                    match.table()
                                    .filter(table -> table.rounds().size() >= MatchKind.CUP.usualRounds())
                                    .isPresent()
                            && match.champion().equals(OptionalInt.of(seat)));
            judge.count(Achievement.BEAT_HARD_BOT, hardBots >= 1 ? match.wins(seat) : 0);
            judge.count(Achievement.BEAT_THREE_HARD_BOTS, hardBots >= 3 ? match.wins(seat) : 0);
        }
        return judge.awards(0);
    }

    /** Judges the text of a level that the player has saved. */
    public static Awards level(String text) {
        var judge = new Judge();
        judge.grantIf(Achievement.OWN_LEVEL, isPlayable(text));
        return judge.awards(0);
    }

    /** Judges a pattern that the player runs in the Life sandbox. */
    public static Awards life(Pattern pattern) {
        var judge = new Judge();
        judge.grantIf(Achievement.GLIDER, Glider.matches(pattern));
        return judge.awards(0);
    }

    private void judgeTable(Table table) {
        Category category = table.category();
        int apples = mostApples(table);
        boolean filled = category.options().apples() == 1 && isPlain(category) && any(table, Score::isWon);
        count(Achievement.TEN_APPLES, apples);
        grantIf(Achievement.OWN_TAIL, any(table, Judge::bitItself));
        grantIf(Achievement.FULL_BOARD, filled);
        if (isStandardClassic(category)) {
            count(Achievement.FIFTY_APPLES, apples);
            count(Achievement.HUNDRED_APPLES, apples);
            count(Achievement.TOP_SPEED, category.options().speed() == Range.SPEED.max() ? apples : 0);
            grantIf(Achievement.SPRINT, any(table, Judge::isSprint));
            grantIf(Achievement.FULL_CLASSIC, filled);
        }
    }

    private void judgeVariety(ScoreBook book) {
        List<Category> tried = book.tables().stream()
                .filter(table -> any(table, run -> run.apples() >= APPLES_TO_TRY))
                .map(Table::category)
                .toList();
        count(
                Achievement.FIVE_MODES,
                distinct(tried.stream().map(category -> category.options().mode())));
        count(Achievement.TWELVE_TWISTS, distinct(tried.stream().flatMap(Judge::twistsIn)));
        tried.forEach(category ->
                count(Achievement.FIVE_TWISTS, (int) twistsIn(category).count()));
    }

    /** Returns whether a game has neither a twist nor a level, either of which can take all the risk out of it. */
    private static boolean isPlain(Category category) {
        return category.options().twists().isEmpty() && category.level().isEmpty();
    }

    /** Returns whether a game is Classic with nothing changed but the speed. */
    private static boolean isStandardClassic(Category category) {
        return category.options().mode() == Mode.CLASSIC
                && category.options().size().equals(Mode.CLASSIC.size())
                && category.options().apples() == Mode.CLASSIC.apples()
                && isPlain(category);
    }

    private static boolean bitItself(Score run) {
        return run.apples() >= APPLES_BEFORE_OWN_TAIL && run.ending().equals(Ending.OWN_BODY);
    }

    private static boolean isSprint(Score run) {
        return run.splits().getOrDefault(Split.APPLES_25, Long.MAX_VALUE) <= SPRINT_MILLIS;
    }

    private static boolean isPlayable(String text) {
        try {
            Setup.of(Mode.CLASSIC, LevelReader.parse(text, ""));
            return true;
        } catch (LevelException e) {
            return false;
        }
    }

    private static int mostApples(Table table) {
        return table.runs().stream().mapToInt(Score::apples).max().orElse(0);
    }

    private static boolean any(Table table, Predicate<Score> test) {
        return table.runs().stream().anyMatch(test);
    }

    private static int distinct(Stream<?> values) {
        return (int) values.distinct().count();
    }

    private void grantIf(Achievement achievement, boolean earned) {
        count(achievement, earned ? achievement.target() : 0);
    }

    /**
     * Notes progress. Neither none nor more than the target is noted, as that would be a change with nothing to show.
     */
    private void count(Achievement achievement, int progress) {
        if (progress > 0) {
            best.merge(achievement.id(), Math.min(progress, achievement.target()), Math::max);
        }
    }

    private Awards awards(int stars) {
        return new Awards(best, stars, Set.of(), Set.of());
    }

    private static Stream<TwistType> twistsIn(Category category) {
        return category.options().twists().stream().filter(Twists.ALL::contains);
    }
}
