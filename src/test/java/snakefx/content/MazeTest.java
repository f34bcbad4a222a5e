package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.content.level.LevelKeys;
import snakefx.engine.Game;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Playback;
import snakefx.replay.Replay;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.testing.AllTwists;
import snakefx.testing.AsciiGame;

class MazeTest {

    @ParameterizedTest
    @EnumSource(Maze.class)
    void aMazeHasItsKeysAndStartsSafely(Maze maze) {
        LevelKeys keys = maze.level().keys();
        var game = new Game(maze.setup().rules(), keys.seed().orElseThrow());

        AsciiGame.play(game, "..");

        assertThat(List.of(keys.speed(), keys.goal(), keys.par())).allMatch(OptionalInt::isPresent);
        assertThat(keys.name().orElseThrow().replace(' ', '-')).isEqualToIgnoringCase(maze.id());
        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(Maze.of(maze.setup())).contains(maze);
        assertThat(Maze.of(maze.setup().withSpeed(1))).isEmpty();
        assertThat(Maze.of(maze.setup().withSeed(1))).isEmpty();
    }

    /** Bare, so that this holds in free play too. A pocket with one door is as much a trap as a single cell. */
    @ParameterizedTest
    @EnumSource(Maze.class)
    void noCellOfAMazeIsTheOnlyWayToAnother(Maze maze) {
        Board board = Setup.of(Mode.CLASSIC, maze.level().bare()).rules().board();
        List<Cell> floor = board.size()
                .cells()
                .filter(cell -> !board.walls().contains(cell))
                .toList();

        for (Cell cell : floor) {
            var walls = new HashSet<>(board.walls());
            walls.add(cell);
            Cell other = floor.get(cell.equals(floor.get(0)) ? 1 : 0);
            assertThat(new Board(board.size(), board.edges(), walls)
                            .reachableFrom(other)
                            .size())
                    .as("without %s", cell)
                    .isEqualTo(floor.size() - 1);
        }
    }

    /** The replays are the autopilot's. Par gives a person two fifths more time, and two seconds. */
    @ParameterizedTest
    @EnumSource(Maze.class)
    void aStoredRunWinsEachMazeWithThreeStarsAndSetsItsPar(Maze maze) throws StorageException {
        Replay run = ReplayFiles.read(Path.of("src/test/resources/campaign", maze.id() + ".json"))
                .get(0);

        Playback played = Playback.toEnd(run);

        assertThat(played.differences()).isEmpty();
        assertThat(played.game().status()).isEqualTo(Status.WON);
        assertThat(Maze.of(run.setup())).contains(maze);
        assertThat(maze.stars(played.game().millis(), played.game().applesEaten()))
                .isEqualTo(3);
        assertThat(maze.level().keys().par())
                .hasValue((int) Math.ceil(1.4 * played.game().millis() / 1000) + 2);
    }

    @Test
    void laterMazesBringInEveryTwistOneAtATime() {
        var known = new HashSet<TwistType>();
        for (Maze maze : Maze.values()) {
            int before = known.size();
            known.addAll(maze.setup().twists());
            assertThat(known.size() - before).isLessThanOrEqualTo(1);
        }

        assertThat(Maze.values()).hasSize(20);
        assertThat(known).containsExactlyInAnyOrderElementsOf(AllTwists.ofTheFirstRelease());
    }
}
