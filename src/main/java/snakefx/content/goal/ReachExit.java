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
 * @param apples how many apples open the exit. With none given, it takes all that the level placed
 */
public record ReachExit(OptionalInt apples) implements Objective {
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
        return apples.isPresent();
    }

    /** Of several exits any one will do, so none of them is required. */
    @Override
    public List<Item> required(GameView game) {
        List<Item> exits = game.ground().stream()
                .filter(ground -> ground.is(Exit.CLOSED) || ground.is(Exit.OPEN))
                .toList();
        return Stream.concat(
                        apples.isPresent() ? Stream.empty() : new ClearBoard().required(game).stream(),
                        exits.size() == 1 ? exits.stream() : Stream.empty())
                .toList();
    }

    @Override
    public boolean needsFood(GameView game) {
        return apples.isPresent() ? game.player().applesEaten() < apples.getAsInt() : new ClearBoard().needsFood(game);
    }

    @Override
    public boolean opensExit(GameView game) {
        return !needsFood(game);
    }

    @Override
    public Optional<Progress> progress(GameView game) {
        Objective eating = apples.isPresent() ? new EatApples(apples.getAsInt()) : new ClearBoard();
        return eating.progress(game)
                .map(eaten -> needsFood(game)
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
    public List<Object> figures() {
        return List.of(apples.orElse(0));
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
