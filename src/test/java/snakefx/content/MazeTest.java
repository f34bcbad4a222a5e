package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.goal.BeatBoss;
import snakefx.content.goal.FillBoard;
import snakefx.content.level.LevelKeys;
import snakefx.content.look.Theme;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Item;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Playback;
import snakefx.replay.Replay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;

class MazeTest {
    private static final int TRIES = 5;

    /** The bot plans about ten times as slowly where it has to search through copies of the game. */
    private static final int TRIES_WITH_LOOKAHEAD = 1;

    @ParameterizedTest
    @MethodSource("snakefx.testing.Mazes#all")
    void aMazeHasItsKeys(Maze maze) {
        LevelKeys keys = maze.level().keys();

        assertThat(keys.warnings()).isEmpty();
        assertThat(List.of(keys.speed(), keys.par())).allMatch(OptionalInt::isPresent);
        assertThat(keys.edges()).isPresent();
        assertThat(keys.theme()).contains(maze.world());
        assertThat(keys.hint().orElseThrow()).hasSizeLessThanOrEqualTo(70).endsWith(".");
        assertThat(keys.name().orElseThrow().replace(' ', '-'))
                .isEqualToIgnoringCase(maze.id())
                .hasSizeLessThanOrEqualTo(16);
        assertThat(maze.level().objective()).isNotInstanceOf(FillBoard.class);
        assertThat(maze.setup().kind().stop()).contains(maze);
        assertThat(maze.setup().withSpeed(1).kind().stop()).isEmpty();
        assertThat(maze.setup().withSeed(1).kind().stop()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("snakefx.testing.Mazes#all")
    void aMazeStartsWithARunUp(Maze maze) {
        var game = new Game(maze.setup().rules(), maze.setup().drawSeed());

        AsciiGame.play(game, ".".repeat(Mazes.isOld(maze) ? 2 : 7));

        assertThat(game.status()).isEqualTo(Status.PLAYING);
    }

    /**
     * The level is bare, so that this holds in free play too. A pocket with one way in is as much a trap as a single
     * cell. Doors count as walls, so each room between them is checked by itself.
     */
    @ParameterizedTest
    @MethodSource("snakefx.testing.Mazes#all")
    void noCellOfAMazeIsTheOnlyWayToAnother(Maze maze) {
        Board board =
                Setup.of(Mode.CLASSIC, maze.level().bare()).rules().board().withWalls(cellsOf(maze, "door"));
        List<Cell> besideWalls = board.size()
                .cells()
                .filter(cell -> !board.walls().contains(cell))
                .filter(cell -> board.squareRound(cell).stream().anyMatch(board.walls()::contains))
                .toList();

        for (Cell cell : besideWalls) {
            List<Cell> neighbours = Direction.ALL.stream()
                    .flatMap(way -> board.nextFloor(cell, way).stream())
                    .toList();
            assertThat(neighbours)
                    .as("without %s", cell)
                    .allMatch(board.withWalls(List.of(cell)).reachableFrom(neighbours.get(0))::contains);
        }
    }

    @ParameterizedTest
    @MethodSource("snakefx.testing.Mazes#all")
    void everySlideEndsOnFloor(Maze maze) {
        Board board = maze.setup().rules().board();
        var ice = new HashSet<>(cellsOf(maze, "ice"));

        for (Cell first : ice) {
            for (Direction way : Direction.ALL) {
                Optional<Cell> cell = board.nextFloor(first, way.opposite()).filter(from -> !ice.contains(from));
                if (cell.isPresent()) {
                    do {
                        cell = board.nextFloor(cell.get(), way);
                    } while (cell.filter(ice::contains).isPresent());
                    assertThat(cell).as("%s from %s", way, first).isPresent();
                }
            }
        }
    }

    /** A stored run holds the level as it was then, so this also shows that it has not changed. */
    @ParameterizedTest
    @MethodSource("snakefx.testing.Mazes#all")
    void aStoredRunOrElseTheTestBotWinsEachMazeWithThreeStars(Maze maze) throws StorageException {
        Path stored = Path.of("src/test/resources/campaign", maze.id() + ".json");
        Replay run = Files.exists(stored)
                ? ReplayFiles.read(stored).get(0)
                : Mazes.playLikeAPerson(maze.setup(), 0).replay();

        Playback played = Playback.toEnd(run);

        assertThat(played.differences()).isEmpty();
        assertThat(played.game().status()).isEqualTo(Status.WON);
        assertThat(run.setup().kind().stop()).contains(maze);
        assertThat(run.setup().level().orElseThrow().keys().par())
                .isEqualTo(maze.level().keys().par());
        assertThat(maze.stars(played.game().millis(), played.game().player().applesEaten()))
                .isEqualTo(Maze.MAX_STARS);
    }

    @Test
    void everyReleasedMazeIsStillInThePack() {
        assertThat(Maze.ALL).extracting(Maze::id).doesNotHaveDuplicates().containsAll(ShortCode.MAZES);
        assertThat(mazes(Mazes::isOld))
                .allMatch(maze -> maze.setup().drawSeed() == 101 + ShortCode.MAZES.indexOf(maze.id()));
    }

    @Test
    void noMazeBringsInTwoTwists() {
        var met = new HashSet<TwistType>();
        for (Maze maze : Maze.ALL) {
            assertThat(maze.setup().twists().stream().filter(met::add))
                    .as(maze.id())
                    .hasSizeLessThan(2);
        }
    }

    /** A board of 80x50 has cells of under 14 pixels in a window of the usual size. */
    @Test
    void theMazesDifferInGoalAndSize() {
        assertThat(mazes(maze -> maze.level().hasExit())).hasSizeGreaterThanOrEqualTo(10);
        assertThat(mazes(Maze::isSurvival)).hasSizeGreaterThanOrEqualTo(5);
        assertThat(mazes(maze ->
                        maze.level().size().width() >= 80 && maze.level().size().height() >= 50))
                .hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void eachWorldHasFourLongMazesAndEndsWithItsBossOnTheMainPath() {
        for (Theme world : Mazes.WORLDS) {
            List<Maze> mazes = mazes(maze -> maze.world() == world);
            Maze last = mazes.get(mazes.size() - 1);

            assertThat(last.level().objective()).isInstanceOf(BeatBoss.class);
            assertThat(mazes)
                    .filteredOn(Mazes.withFeatures()::contains)
                    .hasSizeGreaterThanOrEqualTo(5)
                    .allMatch(Maze::isMain)
                    .allMatch(maze -> maze.setup().twists().contains(Twists.byId("shed")));
        }
    }

    @Test
    void theThirdMazeHasMiceAndNoTwoPlainMazesFollowEachOther() {
        List<Maze> main = mazes(Maze::isMain);

        assertThat(main.get(2).level().features()).extracting(TwistType::id).contains("mouse");
        assertThat(main)
                .noneMatch(maze -> maze.setup().namedTwists().isEmpty()
                        && maze.next()
                                .filter(next -> next.setup().namedTwists().isEmpty())
                                .isPresent());
    }

    /** A gate may shut behind the snake, so every creature before it must have been caught by then. */
    @ParameterizedTest
    @MethodSource("snakefx.testing.Mazes#withFeatures")
    void noCreatureCanBeLeftBehindAGate(Maze maze) {
        var game = new Game(maze.setup().rules(), 0);
        Board board = game.board();
        List<Cell> gates = game.items().stream()
                .filter(item -> item.type().id().startsWith("gate"))
                .map(Item::cell)
                .toList();
        Board shut = board.withWalls(gates).withWalls(cellsOf(maze, "bars"));
        List<Cell> beforeAGate = gates.stream()
                .flatMap(gate -> Direction.ALL.stream().map(way -> board.beyond(gate, way)))
                .filter(cell -> board.withWalls(gates.stream()
                                        .filter(gate -> gate.distanceTo(cell) <= 2)
                                        .toList())
                                .reachableFrom(game.player().head())
                                .contains(cell)
                        && !shut.walls().contains(cell))
                .toList();

        assertThat(game.items())
                .filteredOn(item -> item.type().isCreature())
                .noneMatch(creature -> shut.reachableFrom(beforeAGate).contains(creature.cell()));
    }

    @Test
    void theStopsOfEachMapLieApart() {
        for (Maze one : Maze.ALL) {
            assertThat(mazes(other -> other.world() == one.world() && !other.equals(one)))
                    .allMatch(
                            other -> Math.hypot(
                                            other.entry().place().x()
                                                    - one.entry().place().x(),
                                            other.entry().place().y()
                                                    - one.entry().place().y())
                                    >= 18,
                            "apart from " + one);
        }
    }

    /**
     * These few tries of the short mazes give only rough rates. {@code src/bench/CampaignBenchmark.java} measures them.
     */
    @Test
    void aBotWithAPersonsTimingWinsLessOftenInEachLaterWorld() {
        List<Double> rates = Mazes.WORLDS.stream().map(MazeTest::winRateIn).toList();

        assertThat(rates.get(0)).isGreaterThanOrEqualTo(0.9);
        assertThat(rates).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
    }

    private static double winRateIn(Theme world) {
        return mazes(maze -> maze.world() == world && maze.level().features().isEmpty()).stream()
                .mapToDouble(maze -> winRate(maze.setup()))
                .average()
                .orElseThrow();
    }

    private static double winRate(Setup setup) {
        int tries = new Game(setup.rules(), 0).needsLookahead() ? TRIES_WITH_LOOKAHEAD : TRIES;
        long wins = IntStream.range(0, tries)
                .filter(attempt -> Mazes.playLikeAPerson(setup, attempt).game().status() == Status.WON)
                .count();
        return (double) wins / tries;
    }

    private static List<Maze> mazes(Predicate<Maze> kind) {
        return Maze.ALL.stream().filter(kind).toList();
    }

    private static List<Cell> cellsOf(Maze maze, String itemType) {
        return maze.level().items().stream()
                .filter(item -> item.type().id().equals(itemType))
                .map(Item::cell)
                .toList();
    }
}
