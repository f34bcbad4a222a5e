package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import snakefx.bot.Solver;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.LevelReader;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.session.PuzzleReview;
import snakefx.session.PuzzleSession;
import snakefx.storage.format.BoardJson;

class GravityPropertiesTest {
    private static final List<String> MARKS =
            List.of("*", "**", "%", "%%", "a", "aa", "ab", "_=", "_==", "#", "##", "###");
    private static final int MOST_POSITIONS = 600;

    @Property(seed = "25", tries = 120)
    void theSolverAgreesWithABruteForceSearchByThePlainRules(@ForAll("puzzles") Level level) {
        Solver.Analysis analysis = Solver.analyse(PuzzleReview.startOf(level), () -> false);
        Assume.that(analysis.positions() < MOST_POSITIONS);

        Map<PlainGravity, List<PlainGravity>> moves = new HashMap<>();
        List<PlainGravity> ring = PlainGravity.start(level).stream().toList();
        int fewest = -1;
        for (int depth = 0; !ring.isEmpty(); depth++) {
            fewest = fewest < 0 && ring.stream().anyMatch(PlainGravity::isSolved) ? depth : fewest;
            List<PlainGravity> fresh = ring.stream()
                    .distinct()
                    .filter(it -> !it.isSolved() && !moves.containsKey(it))
                    .toList();
            fresh.forEach(position -> moves.put(position, successors(position)));
            ring = fresh.stream()
                    .flatMap(position -> moves.get(position).stream())
                    .toList();
        }
        Set<PlainGravity> deadEnds = new HashSet<>(moves.keySet());
        for (int before = -1; before != deadEnds.size(); ) {
            before = deadEnds.size();
            deadEnds.removeIf(position -> !deadEnds.containsAll(moves.get(position)));
        }

        assertThat(
                        analysis.answer() instanceof Solver.Answer.Solution solution
                                ? solution.moves().size()
                                : -1)
                .isEqualTo(fewest);
        assertThat(analysis.positions()).isEqualTo(moves.size());
        assertThat(analysis.deadEnds()).isEqualTo(deadEnds.size());
    }

    @Property(seed = "26", tries = 200)
    void theGameOnTheScreenFollowsThePlainRules(@ForAll("puzzles") Level level, @ForAll long seed) {
        var random = new Random(seed);
        var session = new PuzzleSession(Setup.of(Mode.CLASSIC, level));
        Optional<PlainGravity> start = PlainGravity.start(level);
        assertThat(session.game().status() == Status.DEAD).isEqualTo(start.isEmpty());

        PlainGravity plain = start.orElse(null);
        for (int i = 0; i < 30 && plain != null && !plain.isSolved(); i++) {
            session.choose(random.nextInt(plain.snakes()));
            Direction way = Direction.ALL.get(random.nextInt(4));
            plain = plain.after(session.game().chosen().index(), way).orElse(plain);
            session.move(way);

            GameView game = session.game();
            assertThat(session.isSolved()).isEqualTo(plain.isSolved());
            assertThat(game.snakes().stream().map(BoardJson::body))
                    .isEqualTo(plain.things().subList(0, plain.snakes()));
            assertThat(game.apples()).hasSameElementsAs(plain.apples());
            if (!plain.isSolved()) {
                assertThat(Blocks.ALL.stream().flatMap(block -> game.cellsOf(block).stream()))
                        .isEqualTo(plain.things().stream()
                                .skip(plain.snakes())
                                .flatMap(List::stream)
                                .toList());
            }
        }
    }

    @Provide
    Arbitrary<Level> puzzles() {
        return Arbitraries.randomValue(GravityPropertiesTest::draw).filter(GravityPropertiesTest::isAccepted);
    }

    private static List<PlainGravity> successors(PlainGravity position) {
        return IntStream.range(0, position.snakes())
                .boxed()
                .flatMap(snake -> Direction.ALL.stream().flatMap(way -> position.after(snake, way).stream()))
                .toList();
    }

    private static Level draw(Random random) {
        var marks = new ArrayList<>(MARKS);
        Collections.shuffle(marks, random);
        var cells =
                new ArrayList<>(List.of(("E" + String.join("", marks.subList(0, 1 + random.nextInt(3)))).split("")));
        cells.add(">".repeat(1 + random.nextInt(2)) + "@");
        cells.add(List.of(".", "@", "@<").get(random.nextInt(3)));
        cells.addAll(Collections.nCopies(15 - String.join("", cells).length(), "."));
        Collections.shuffle(cells, random);
        String floor = List.of("#####", "##.##", "#%###", ".####").get(random.nextInt(4));
        return LevelReader.parse(
                "; puzzle: 1\n; twists: gravity\n; legend: a = block, b = block\n"
                        + String.join("", cells).replaceAll(".{5}", "$0\n") + floor,
                "random");
    }

    private static boolean isAccepted(Level level) {
        try {
            return Setup.of(Mode.CLASSIC, level).level().isPresent();
        } catch (LevelException e) {
            return false;
        }
    }
}
