package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.twist.Twist;

/** Carries out the moves of a step: the crashes first, and then the moves of the snakes that are left. */
record Movement(GameState state, Collisions collisions, int pointsPerApple) {
    /**
     * Lets the twists prevent crashes, and kills the snakes that still crash. A snake that is saved stands still, which
     * can put it in the way of another, so the moves are judged again until no more are saved.
     */
    void resolveCrashes(Move[] moves) {
        Map<Integer, Hazard> crashes = crashes(moves);
        while (!crashes.isEmpty() && preventCrashes(crashes, moves)) {
            crashes = crashes(moves);
        }
        for (Move move : moves) {
            move.snake().face(move);
        }
        crashes.forEach((place, hazard) -> state.kill(moves[place].snake(), hazard));
    }

    /** Returns the hazard of each fatal move, by the move's place in the array. */
    private Map<Integer, Hazard> crashes(Move[] moves) {
        Map<Integer, Hazard> crashes = Map.of();
        for (int i = 0; i < moves.length; i++) {
            Optional<Hazard> hazard = collisions.hazard(moves[i], moves);
            if (hazard.isPresent()) {
                crashes = new TreeMap<>(crashes);
                crashes.put(i, hazard.get());
            }
        }
        return crashes;
    }

    /** Turns each move that a twist saves into a wait, and returns whether there was any. */
    private boolean preventCrashes(Map<Integer, Hazard> crashes, Move[] moves) {
        boolean prevented = false;
        for (var crash : crashes.entrySet()) {
            Snake snake = moves[crash.getKey()].snake();
            Optional<Twist> rescuer = state.twists()
                    .of(snake)
                    .first(twist -> Optional.of(twist).filter(it -> it.preventsCrash(snake, crash.getValue())));
            if (rescuer.isPresent()) {
                moves[crash.getKey()] = Move.waiting(snake);
                snake.dropTurns();
                rescuer.get().onCrashPrevented(snake);
                prevented = true;
            }
        }
        return prevented;
    }

    /**
     * Makes the moves. The twists are told only once every snake has moved, so that what they do affects all snakes
     * alike.
     */
    void makeMoves(Move[] moves, List<GameEvent> events) {
        List<Consumer<Twist>> pendingHooks = new ArrayList<>(0);
        for (Move move : moves) {
            if (move.kind() == Move.Kind.WAIT) {
                move.snake().stay();
            } else if (move.snake().alive()) {
                takeOrPushItem(move, pendingHooks);
                advance(move, events);
            }
        }
        for (int i = 0; i < pendingHooks.size(); i++) {
            state.twists().forEach(pendingHooks.get(i));
        }
    }

    private void takeOrPushItem(Move move, List<Consumer<Twist>> pendingHooks) {
        Item item = state.occupancy().itemAt(move.target());
        if (item == null || item.type().isWall()) {
            return;
        }
        Optional<Item> pushed = collisions.pushTarget(move).map(item::movedTo);
        if (pushed.isPresent()) {
            state.move(item.cell(), pushed.get());
            pendingHooks.add(twist -> twist.onItemPushed(pushed.get()));
        } else {
            state.occupancy().remove(item.cell());
            pendingHooks.add(twist -> twist.onItemTaken(state.owner(move.snake()), item));
        }
    }

    private void advance(Move move, List<GameEvent> events) {
        Snake snake = move.snake();
        state.occupancy().addSegment(move.target());
        if (move.kind() == Move.Kind.SLIDE) {
            state.occupancy().removeSegment(snake.tail());
            snake.slideTo(move.target());
        } else {
            snake.growTo(move.target());
        }
        if (move.kind() == Move.Kind.EAT) {
            state.owner(snake).eat(pointsPerApple);
            events.add(new GameEvent.AppleEaten(snake.index(), move.target()));
        }
    }
}
