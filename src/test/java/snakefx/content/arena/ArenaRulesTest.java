package snakefx.content.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.grid.Direction.DOWN;
import static snakefx.engine.grid.Direction.LEFT;
import static snakefx.engine.grid.Direction.RIGHT;
import static snakefx.testing.Arenas.snake;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.replay.Playback;
import snakefx.testing.Arenas;

class ArenaRulesTest {
    /** A board one cell high makes a snake eat all that lies ahead of it. */
    private static final Size TRACK = new Size(600, 1);

    private static final Size FIELD = new Size(40, 40);

    @Test
    void threeCrumbsGiveACellAndTheGreatestLengthIsTheScore() {
        Game game = Arenas.of(TRACK, 1, snake(4, 0, RIGHT, 5));
        int crumbs = 0;
        for (int step = 0; step < 500; step++) {
            crumbs += game.itemAt(game.player().head().towards(RIGHT, 1)).isPresent() ? 1 : 0;
            game.step();
            assertThat(game.player().fullLength())
                    .isEqualTo(5 + crumbs / 3)
                    .isEqualTo(game.player().score());
        }
        assertThat(crumbs).isGreaterThan(6);
    }

    @Test
    void aDashCostsACellForFourExtraMovesAndStopsAtALengthOfFive() {
        Game game = Arenas.of(new Size(27, 1), 1, snake(6, 0, RIGHT, 7));
        game.turn(0, DashKey.PRESSED);
        steps(game, 4);
        assertThat(game.player().head().x()).isEqualTo(14);
        assertThat(game.player().length()).isEqualTo(6);
        assertThat(game.items())
                .singleElement()
                .satisfies(crumb -> assertThat(crumb.cell()).isEqualTo(new Cell(8, 0)));
        steps(game, 6);
        assertThat(game.player().head().x()).isEqualTo(24);
        assertThat(game.player().length()).isEqualTo(5);
        assertThat(game.player().score()).isEqualTo(7);
    }

    @Test
    void aSnakeThatIsCutOffLeavesRichFoodWhichFades() {
        Game game = Arenas.of(new Size(400, 12), 1, snake(14, 10, RIGHT, 12), snake(10, 9, DOWN, 10));
        game.step();
        assertThat(game.cellsOf(Crumbs.MORSEL)).hasSize(10).allMatch(cell -> cell.x() == 10);
        assertThat(Feats.of(game, 0).orElseThrow().lastCut()).contains(new Feats.Cut(1, new Cell(10, 9), 1));
        steps(game, 70);
        assertThat(game.cellsOf(Crumbs.FADING_MORSEL)).hasSize(10);
        steps(game, 25);
        assertThat(game.items()).allMatch(item -> Crumbs.CRUMBS.contains(item.type()));
    }

    @Test
    void richFoodIsWorthHalfTheLengthThatLeftIt() {
        Game game = Arenas.of(new Size(27, 1), 1, snake(4, 0, RIGHT, 5), snake(26, 0, RIGHT, 12));
        steps(game, 22);
        assertThat(game.player().fullLength()).isEqualTo(5 + 6);
    }

    @Test
    void headsThatMeetCutNobodyOff() {
        Game game = Arenas.of(
                FIELD, 1, snake(9, 9, RIGHT, 5), snake(11, 9, LEFT, 5), snake(9, 20, RIGHT, 5), snake(9, 30, RIGHT, 5));
        game.step();
        assertThat(game.living()).hasSize(2);
        assertThat(Feats.of(game, 0).orElseThrow().cutOff()).isZero();
    }

    @Test
    void theCrownPassesWhenItsWearerDiesAndCountsTheTime() {
        Game game = Arenas.of(FIELD, 1, snake(9, 9, RIGHT, 8), snake(37, 20, RIGHT, 20), snake(9, 30, RIGHT, 5));
        steps(game, 2);
        assertThat(Feats.leader(game)).contains(game.snakes().get(1));
        assertThat(Feats.of(game, 0)).contains(new Feats(2, 0, 0, Optional.empty()));
        steps(game, 2);
        assertThat(Feats.leader(game)).contains(game.player());
        assertThat(Feats.of(game, 0)).contains(new Feats(1, 270, 0, Optional.empty()));
    }

    @Test
    void botsComeBackShortAndFarFromThePlayer() {
        Playback playback =
                new Playback(Arenas.played(new Arena(50, Rival.EASY), 1, 300).replay());
        Game game = playback.game();
        int returns = 0;
        while (!playback.hasEnded()) {
            List<SnakeView> dead =
                    game.snakes().stream().filter(snake -> !snake.alive()).toList();
            playback.runTo(game.steps() + 1);
            for (SnakeView back : dead.stream().filter(SnakeView::alive).toList()) {
                returns++;
                assertThat(back.fullLength()).isEqualTo(5);
                assertThat(back.head().distanceTo(game.player().head())).isGreaterThan(10);
            }
        }
        assertThat(returns).isPositive();
    }

    @Test
    void everySnakeOfTheLargestCrowdStartsClearOfWallsAndOthers() {
        var game = new Game(new Arena(50, Rival.EASY).setup().rules(), 1);
        assertThat(game.snakes().stream()
                        .flatMap(snake -> snake.segments().stream())
                        .map(Segment::cell))
                .doesNotHaveDuplicates()
                .noneMatch(game::hasWall);
        steps(game, 2);
        assertThat(game.living()).hasSize(51);
        assertThat(Feats.place(game, game.player())).isEqualTo(51);
    }

    private static void steps(Game game, int count) {
        IntStream.range(0, count).forEach(step -> game.step());
    }
}
