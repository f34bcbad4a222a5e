package snakefx.text;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.common.Names;
import snakefx.content.BuiltInLevels;
import snakefx.content.Category;
import snakefx.content.Maze;
import snakefx.content.Medal;
import snakefx.content.Puzzle;
import snakefx.content.Room;
import snakefx.content.Setup;
import snakefx.content.expedition.Departure;
import snakefx.content.goal.Objective;
import snakefx.content.level.Level;
import snakefx.content.level.LevelId;
import snakefx.content.level.Pack;
import snakefx.content.match.BotNames;
import snakefx.content.match.Player;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.player.Standing;
import snakefx.replay.Ending;
import snakefx.replay.Match;
import snakefx.replay.Performance;
import snakefx.replay.Replay;
import snakefx.replay.RunCode;
import snakefx.replay.Split;

/** Puts the game's values into words, so that they read the same wherever they are shown. */
public record Phrases(Words words) {
    private static final String DOT = " · ";
    private static final int LONGEST_LEVEL_NAME = 28;
    private static final int LONGEST_HINT = 120;

    /**
     * Returns a level's name as it is shown. A long one is cut short, so that it cannot take the room of other things.
     */
    public static String levelName(String name) {
        return shortened(name, LONGEST_LEVEL_NAME);
    }

    /** Returns a level's name as it is shown. That of a maze or a puzzle is translated, and a player's own never is. */
    public String name(LevelId level) {
        return words.find("level." + BuiltInLevels.idFor(level.name()))
                .filter(any -> BuiltInLevels.original(level).isPresent())
                .orElse(levelName(level.name()));
    }

    /** Returns a category's title, such as "Classic", or "Two rooms" for a level. */
    public String title(Category category) {
        return category.kind()
                .title()
                .map(words::format)
                .or(() -> category.level().map(this::name))
                .orElse(mode(category));
    }

    /** Returns a category's title with its twists, such as "Classic + Portal". A maze's own twists are left out. */
    public String titleWithTwists(Category category) {
        boolean areTheirOwn =
                category.options().twists().isEmpty() || !category.kind().isChosen();
        return title(category)
                + (areTheirOwn
                        ? (category.options().isGentle() ? " + " + words.get("option.gentleSpeed") : "")
                        : " + " + twists(category.options().twists()));
    }

    /** Returns a category's options, such as "Portal · 17×15 · speed 5 · 1 apple". */
    public String details(Category category) {
        return category.arena().isPresent()
                ? subtitle(category)
                : details(category, twists(category.options().twists()));
    }

    /** Returns a maze's number, or else a category's options without its twists, for a place that shows their icons. */
    public String subtitle(Category category) {
        return category.kind().subtitle().map(words::format).orElseGet(() -> details(category, ""));
    }

    /**
     * Describes a category for scripts and terminals, such as "Classic, 17x15, speed 5, 1 apple". The text adds no
     * characters of its own beyond ASCII.
     */
    public String plain(Category category) {
        if (category.arena().isPresent()) {
            return title(category) + ", " + subtitle(category).replace(DOT, ", ");
        }
        String level = category.level()
                .map(it -> ", " + words.format("category.level", it.name()))
                .orElse("");
        String daily = category.day()
                .map(day -> words.get("daily.title") + " " + day + ", ")
                .orElse("");
        return daily + mode(category) + ", "
                + String.join(
                        ", ",
                        options(
                                category,
                                twists(category.options().twists()),
                                category.options().size().toString()))
                + level;
    }

    /** Returns the names of twists, such as "Wall + Portal". */
    public String twists(Set<TwistType> twists) {
        return twists.stream().map(twist -> words.get("twist", twist)).collect(Collectors.joining(" + "));
    }

    /** Returns a twist's name and rule, such as "Wall: Every second apple drops a block." */
    public String rule(TwistType twist) {
        return words.get("twist", twist) + ": " + words.get("rule", twist);
    }

    /** Returns the name of a snake, such as "Player 2" in a match, or "Fang" in the crowd of an arena. */
    public String snake(Setup setup, int snake) {
        List<Player> players = setup.kind().players();
        if (snake < players.size()) {
            return player(players.get(snake), snake);
        }
        return snake == 0 ? words.get("match.you") : BotNames.of(snake);
    }

    public String player(Player player, int seat) {
        if (!player.name().isEmpty()) {
            return Words.printable(player.name());
        }
        return player.isPerson() ? words.format("rival.friend", seat + 1) : BotNames.of(seat);
    }

    public String outcome(Match match) {
        OptionalInt champion = match.champion();
        return champion.isPresent()
                ? words.format(
                        match.table().isPresent() ? "cup.won" : "match.won", snake(match.setup(), champion.getAsInt()))
                : words.get("match.undecided");
    }

    /** Returns how far a score is from a medal, such as "4 to bronze". */
    public String toGo(Medal medal, int points, Category game) {
        return words.format("medal.to-go." + medal.id(), medal.points(game) - points);
    }

    /** Returns what each seat has won, such as "3–1". */
    public static String tally(Match match) {
        return IntStream.range(0, match.seats())
                .mapToObj(snake -> Integer.toString(match.standing(snake)))
                .collect(Collectors.joining("–"));
    }

    public static String size(Size size) {
        return size.width() + "×" + size.height();
    }

    /** Formats a run's time, such as "0:31.4", or "1:02:03.4" from an hour on. */
    public String time(long millis) {
        long seconds = millis / 1000;
        long minutes = seconds / 60;
        String front = minutes < 60 ? Long.toString(minutes) : minutes / 60 + ":" + twoDigits(minutes % 60);
        return front + ":" + twoDigits(seconds % 60) + tenths(millis);
    }

    /** Formats a date in full, such as "3 Dec 2026". */
    public String date(Instant instant, Clock clock) {
        return DateTimeFormatter.ofPattern(words.get("date.full"), words.locale())
                .format(LocalDate.ofInstant(instant, clock.getZone()));
    }

    /** Formats a duration, such as "3 h 20 min" or "4 min 10 s". */
    public String duration(long millis) {
        Duration span = Duration.ofMillis(millis);
        return span.toHours() > 0
                ? words.format("duration.hours", span.toHours(), span.toMinutesPart())
                : words.format("duration.minutes", span.toMinutes(), span.toSecondsPart());
    }

    /** Formats a date, such as "today", "3 Dec", or "Dec 2025" in another year. */
    public String day(Instant instant, Clock clock) {
        LocalDate day = LocalDate.ofInstant(instant, clock.getZone());
        LocalDate today = LocalDate.now(clock);
        if (day.equals(today)) {
            return words.get("date.today");
        }
        String pattern = words.get(day.getYear() == today.getYear() ? "date.this-year" : "date.other-year");
        return DateTimeFormatter.ofPattern(pattern, words.locale()).format(day);
    }

    /** Returns a run's rank and whether the run is saved, such as "3rd best in Classic · saved". */
    public String rankAndSaveState(Standing standing, Category category, Identified saveState) {
        return standing(standing, category) + (standing.rank() == 0 ? "" : DOT + words.get("save", saveState));
    }

    String standing(Standing standing, Category category) {
        if (standing.rank() == 0) {
            return words.get("standing.none");
        }
        if (standing.ranking().size() == 1) {
            return words.format("standing.first", title(category));
        }
        if (standing.rank() == 1) {
            return words.format(standing.newBest() ? "standing.record" : "standing.faster", title(category));
        }
        return words.format("standing.ranked", standing.rank(), ordinalEnding(standing.rank()), title(category));
    }

    /** Returns a place in a ranking, such as "4th". */
    public String place(int place) {
        return words.format("arena.place", place, ordinalEnding(place));
    }

    private static int ordinalEnding(int number) {
        return number % 100 / 10 == 1 ? 0 : number % 10;
    }

    /**
     * Returns a split's time and its difference from the best so far, if there is one, such as "10 apples 0:21.3 −1.2".
     */
    public String split(Split split, long millis, Optional<Long> best) {
        String gain = best.map(it -> millis - it)
                .map(change -> "  " + (change < 0 ? "−" : "+") + Math.abs(change) / 1000 + tenths(Math.abs(change)))
                .orElse("");
        return words.get("split", split) + "  " + time(millis) + gain;
    }

    /** Says how a game in the level editor ended, such as "You won with 3 points in 0:04.2." */
    public String testPlayOutcome(GameView game) {
        int points = game.player().score();
        return game.status() == Status.WON
                ? words.format("test-play.won", points, time(game.millis()))
                : words.format("test-play.over", words.get("ending", Ending.of(game)), points, time(game.millis()));
    }

    /** Returns the message that shares a run, unless the run has no code. A very long one shares only its game. */
    public Optional<String> message(Replay run, String name) {
        if (run.setup().kind() instanceof Room room) {
            return Optional.of(message(room.run().departure()));
        }
        Category game = run.setup().category();
        String played = game.day().map(day -> title(game) + " " + day).orElse(titleWithTwists(game));
        Performance result = Performance.of(run);
        String stated = words.format(
                result.unit() == Performance.Unit.TENTHS_OF_A_SECOND ? "share.timed" : "share.counted",
                played,
                new ChallengePhrases(words).figure(result));
        String signed = name.isEmpty() ? stated : words.format("share.by", stated, Words.printable(name));
        return RunCode.of(run, name).map(code -> words.format("share.message", signed) + "\n" + code);
    }

    /** Returns the message that shares an expedition, with the command that sets out on the same one. */
    public String message(Departure departure) {
        return words.format("share.expedition", Long.toString(departure.seed())) + "\nsnakefx expedition --seed "
                + departure.seed() + " --rank " + departure.rank() + " --species "
                + departure.species().id();
    }

    /** Says what wins a level, such as "Eat 5 apples, then reach the exit". */
    public String goal(Objective objective) {
        return words.format(objective.sentence("goal"));
    }

    /** Returns a level's hint as it is shown. A long one is cut short. */
    public Optional<String> hint(Level level) {
        return line(level, "hint", level.keys().hint());
    }

    /** Returns the line beneath a puzzle: its idea once that was asked for, the rule that it teaches, or its goal. */
    public String puzzleLine(Level level, boolean showsIdea) {
        return hint(level)
                .filter(any -> showsIdea)
                .or(() -> line(level, "lesson", level.keys().lesson()))
                .orElse(goal(level.objective()));
    }

    /** Returns the name of a puzzle's set. */
    public String set(Puzzle puzzle) {
        Pack.Chapter set = puzzle.entry().chapter();
        return puzzle.pack().equals(Puzzle.PACK) ? words.get("puzzles.set." + set.number()) : levelName(set.name());
    }

    /** Returns the time, or the apples, that earn two or three stars in a maze. */
    public String neededFor(int stars, Maze maze) {
        return maze.isSurvival()
                ? words.format("category.apples", maze.applesFor(stars))
                : time(maze.millisFor(stars)).replaceFirst("[.,]0$", "");
    }

    /** Returns the time that has passed, or the time that is left if the game has a limit. */
    public String clock(GameView game) {
        long limit = Math.min(
                game.timeLimitMillis().orElse(Long.MAX_VALUE),
                game.goal().durationMillis().orElse(Long.MAX_VALUE));
        return time(limit == Long.MAX_VALUE ? game.millis() : Math.max(0, limit - game.millis()));
    }

    public String differences(List<String> differences) {
        return words.format("replay.differs", String.join("; ", differences));
    }

    private String mode(Category category) {
        return words.get("mode", category.options().mode());
    }

    private String details(Category category, String twists) {
        String mode = category.level().isPresent() || category.kind().title().isPresent() ? mode(category) + DOT : "";
        return mode
                + String.join(
                        DOT, options(category, twists, size(category.options().size())));
    }

    private List<String> options(Category category, String twists, String size) {
        return Stream.of(
                        twists,
                        size,
                        words.format("category.speed", category.options().speed()),
                        words.format("category.apples", category.options().apples()))
                .filter(option -> !option.isEmpty())
                .toList();
    }

    private static String shortened(String text, int length) {
        String printable = Words.printable(text);
        return Names.cut(printable, length).equals(printable)
                ? printable
                : Names.cut(printable, length - 1).stripTrailing() + "…";
    }

    private String tenths(long millis) {
        return words.get("decimal-mark") + millis % 1000 / 100;
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }

    private Optional<String> line(Level level, String key, Optional<String> written) {
        return words.find("level." + BuiltInLevels.idFor(level.name()) + "." + key)
                .filter(any ->
                        BuiltInLevels.original(level.id()).filter(level::equals).isPresent())
                .or(() -> written.map(text -> shortened(text, LONGEST_HINT)));
    }
}
