package snakefx.content.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snakefx.engine.Twist;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Rng;
import snakefx.life.Cells;
import snakefx.life.format.PatternReader;

/** Each apple seeds a small Life pattern of brambles, far from the heads. */
final class Living implements Twist {
    private static final int CLEAR_OF_HEADS = 4;
    /** Gliders in all four directions, a blinker, a toad, a beacon and a block. Seeded choices go by this order. */
    private static final List<Cells> SEEDS = Stream.of(
                    "bo$2bo$3o!", "bo$o$3o!", "3o$2bo$bo!", "3o$o$bo!", "3o!", "b3o$3o!", "2o$o$3bo$2b2o!", "2o$2o!")
            .map(text -> PatternReader.parse(text).cells())
            .toList();

    private final TwistContext context;
    private final Rng rng;
    private final List<BrambleColony> colonies = new ArrayList<>();
    private int seeded;

    Living(TwistContext context) {
        this.context = context;
        this.rng = context.stream("living");
    }

    @Override
    public void afterStep() {
        colonies.forEach(BrambleColony::step);
        colonies.removeIf(BrambleColony::gone);
        for (; seeded < context.game().applesEaten(); seeded++) {
            Cells seed = rng.pick(SEEDS);
            context.drawFree(rng, corner -> placed(seed, corner).stream().allMatch(this::fits))
                    .ifPresent(corner -> colonies.add(new BrambleColony(context, placed(seed, corner))));
        }
    }

    private boolean fits(Cell cell) {
        return context.free(cell) && context.distanceToHeads(cell) > CLEAR_OF_HEADS;
    }

    private static List<Cell> placed(Cells seed, Cell corner) {
        var extent = seed.extent().orElseThrow();
        return BrambleColony.cells(seed, corner.x() - extent.left(), corner.y() - extent.top());
    }
}
