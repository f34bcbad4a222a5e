package snakefx.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.bot.Bots;
import snakefx.content.Arena;
import snakefx.content.arena.Feats;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Verdict;

/**
 * What bots did when they had an arena to themselves. The first of them takes the player's place, and comes back as the
 * others do.
 *
 * @param cutOff how many of the deaths were on another snake
 * @param meanLengths each snake's length over all steps, in which a dead snake counts as 0
 */
public record ArenaTrial(int deaths, int cutOff, int longest, int crownChanges, List<Double> meanLengths) {
    /**
     * Lets bots of some levels play, one for each snake.
     *
     * @param stepper takes each step that it is given, and may time it
     */
    public static ArenaTrial play(List<Rival> levels, long seed, int steps, Consumer<Runnable> stepper) {
        Rules rules = new Arena(Arena.BOTS.max(), Rival.MEDIUM).setup().rules();
        var game = new Game(
                new Rules(
                        rules.board(),
                        rules.starts().subList(0, levels.size()),
                        rules.items(),
                        rules.stepMillis(),
                        rules.apples(),
                        any -> Verdict.PLAYING,
                        rules.twists()),
                seed);
        var bots = new Bots(game, seed);
        List<TurnSource> seats = IntStream.range(0, levels.size())
                .mapToObj(seat -> Seats.bot(levels.get(seat), seat, bots))
                .toList();
        var causes = new ArrayList<Hazard>();
        var lengths =
                Stream.generate(IntSummaryStatistics::new).limit(levels.size()).toList();
        int crownChanges = 0;
        for (int i = 0; i < steps; i++) {
            Optional<SnakeView> leader = Feats.leader(game);
            stepper.accept(() -> game.step(seats));
            crownChanges += leader.equals(Feats.leader(game)) ? 0 : 1;
            for (SnakeView snake : game.snakes()) {
                lengths.get(snake.index()).accept(snake.alive() ? snake.length() : 0);
                snake.killedBy().filter(any -> snake.diedAt() == game.steps()).ifPresent(causes::add);
            }
        }
        return new ArenaTrial(
                causes.size(),
                Collections.frequency(causes, Hazard.OTHER_SNAKE),
                lengths.stream().mapToInt(IntSummaryStatistics::getMax).max().orElseThrow(),
                crownChanges,
                lengths.stream().map(IntSummaryStatistics::getAverage).toList());
    }
}
