package snakefx.content.twist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.twist.Twist;
import snakefx.engine.twist.TwistContext;
import snakefx.engine.twist.TwistNumber;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.engine.twist.Variable;

/**
 * Favours no seat of a match. It deals the starts to the seats at random, and lays the first apples so that each head
 * is equally far from its nearest one.
 */
public final class FairStart implements Twist {
    /** The apples that the match has. With none, there is none to lay. */
    public static final TwistNumber APPLES = new TwistNumber("apples", 1);

    public static final TwistType TYPE = new TwistType("fair-start", 103, FairStart::new);

    /** The search from each head ends at this many moves, which keeps it quick on a huge board. */
    private static final int SIGHT = 24;

    private static final int USUAL_DISTANCE = 4;

    private final TwistContext context;
    private final GameView game;
    private final Rng rng;
    private final boolean hasApples;

    /** The cells on which another first apple would be nearer to a head than the fair ones are. */
    private final Variable<Set<Cell>> tooNear;

    private FairStart(TwistContext context, TwistSpec spec) {
        hasApples = spec.get(APPLES) > 0;
        this.context = context;
        game = context.game();
        rng = context.random("fair-start");
        tooNear = context.variable(Set.of());
    }

    @Override
    public List<Start> starts(List<Start> starts) {
        var left = new ArrayList<>(starts);
        return starts.stream().map(any -> left.remove(rng.nextInt(left.size()))).toList();
    }

    /** With fewer apples than snakes, one apple lies equally far from all. Otherwise each snake gets its own. */
    @Override
    public void setUp() {
        if (!hasApples) {
            return;
        }
        List<Map<Cell, Integer>> distances = game.snakes().stream()
                .map(SnakeView::head)
                .sorted(Comparator.comparingInt(game.board().size()::indexOf))
                .map(this::distancesFrom)
                .toList();
        Optional<List<Cell>> shared =
                context.missingApples() < distances.size() ? sharedApple(distances) : Optional.empty();
        shared.or(() -> ownApples(distances)).ifPresent(apples -> {
            int fair = apples.stream()
                    .mapToInt(apple -> nearest(distances, apple))
                    .min()
                    .orElseThrow();
            apples.forEach(context::layApple);
            tooNear.set(new CellSet(
                    game.board().size(),
                    distances.stream()
                            .flatMap(each -> each.keySet().stream())
                            .filter(cell -> nearest(distances, cell) < fair)
                            .toList()));
        });
    }

    @Override
    public boolean reserves(Cell cell) {
        return tooNear.get().contains(cell);
    }

    @Override
    public void afterStep() {
        tooNear.set(Set.of());
    }

    private Optional<List<Cell>> sharedApple(List<Map<Cell, Integer>> distances) {
        return draw(
                        distances.get(0),
                        cell -> distances.stream()
                                .allMatch(each ->
                                        each.containsKey(cell) && each.get(cell) <= nearest(distances, cell) + 1))
                .map(List::of);
    }

    /** On a crowded board the apples come nearer, until every snake can have one. */
    private Optional<List<Cell>> ownApples(List<Map<Cell, Integer>> distances) {
        for (int fair = USUAL_DISTANCE; fair > 0; fair--) {
            int wanted = fair;
            List<Cell> apples = distances.stream()
                    .flatMap(own ->
                            draw(
                                    own,
                                    cell -> Objects.equals(own.get(cell), wanted) && nearest(distances, cell) == wanted)
                                    .stream())
                    .toList();
            if (apples.size() == distances.size()) {
                return Optional.of(apples.stream().distinct().toList());
            }
        }
        return Optional.empty();
    }

    private Optional<Cell> draw(Map<Cell, Integer> inSight, Predicate<Cell> fits) {
        return context.drawFreeAmong(rng, new CellSet(game.board().size(), inSight.keySet()), fits);
    }

    private static int nearest(List<Map<Cell, Integer>> distances, Cell cell) {
        return distances.stream()
                .mapToInt(each -> each.getOrDefault(cell, SIGHT + 1))
                .min()
                .orElseThrow();
    }

    /** Returns the fewest moves round the walls from a head to each cell in sight. */
    private Map<Cell, Integer> distancesFrom(Cell head) {
        Size size = game.board().size();
        GridSearch search = new GridSearch(
                        game.board(), (from, to, way, steps) -> steps <= SIGHT && !game.hasWall(size.cellAt(to)))
                .from(List.of(head))
                .toEnd();
        return search.cells().boxed().collect(Collectors.toMap(size::cellAt, search::stepsTo));
    }
}
