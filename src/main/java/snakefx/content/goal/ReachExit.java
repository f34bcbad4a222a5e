package snakefx.content.goal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import snakefx.common.Message;
import snakefx.content.twist.Exit;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.TwistSpec;

/**
 * The goal of entering the exit once it is open.
 *
 * @param task what opens the exit
 */
public record ReachExit(Objective task) implements Objective {
    @Override
    public String id() {
        return "exit";
    }

    @Override
    public List<TwistSpec> twists() {
        return List.of(TwistSpec.of(Exit.TYPE));
    }

    @Override
    public boolean hasRandomApples() {
        return task.hasRandomApples();
    }

    @Override
    public String icon() {
        return task.icon();
    }

    @Override
    public Message tally(Progress progress) {
        return task.tally(progress);
    }

    @Override
    public int catchesToWin() {
        return task.catchesToWin();
    }

    /** Of several exits any one will do, so none of them is required. */
    @Override
    public List<Item> required(GameView game) {
        List<Item> exits = game.ground().stream()
                .filter(ground -> ground.is(Exit.CLOSED) || ground.is(Exit.OPEN))
                .toList();
        return Stream.concat(task.required(game).stream(), exits.size() == 1 ? exits.stream() : Stream.empty())
                .toList();
    }

    @Override
    public boolean needsFood(GameView game) {
        return task.needsFood(game);
    }

    @Override
    public boolean opensExit(GameView game) {
        return !needsFood(game) && game.catchesInAll() >= catchesToWin();
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        return task.progress(game)
                .map(eaten -> !opensExit(game)
                        ? eaten
                        : new Progress(
                                eaten.count(),
                                eaten.total(),
                                1,
                                Message.of("play.exit-open"),
                                Message.of("result.exit-was-open"),
                                true,
                                OptionalInt.empty()));
    }

    @Override
    public Message sentence(String group) {
        return task instanceof Catch caught
                ? Message.of(group + ".exit-catch", caught.count())
                : Message.of(group + ".exit", task instanceof EatApples apples ? apples.count() : 0);
    }

    @Override
    public Verdict judge(GameView game) {
        if (!game.player().alive()) {
            return Verdict.DEAD;
        }
        return game.living().anyMatch(snake -> hasEntered(snake, game))
                ? Verdict.wonBy(game.player())
                : Verdict.PLAYING;
    }

    private static boolean hasEntered(SnakeView snake, GameView game) {
        return snake.motion() != SnakeView.Motion.NONE && game.hasGround(Exit.OPEN, snake.head());
    }
}
