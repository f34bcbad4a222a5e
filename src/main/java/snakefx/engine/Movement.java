package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.SnakeView;
import snakefx.engine.twist.Twist;

/** The phases in which snakes move, in their order. In each, what happens to one snake never depends on its number. */
record Movement(GameState state, Collisions collisions) {
    /** A head has met an item, which it has either taken off the board or pushed to where it now lies. */
    record Meeting(Snake snake, Item item) {
        boolean isPush() {
            return item.type().contact() == ItemType.Contact.PUSH;
        }
    }

    /** Works out what some snakes are about to do. It changes nothing. */
    Move[] aim(List<Snake> snakes) {
        var moves = new Move[snakes.size()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = collisions.nextMove(snakes.get(i));
        }
        return moves;
    }

    /**
     * Turns the snakes, lets the twists prevent crashes, and kills the snakes that still crash. A snake that is saved
     * stands still, which can put it in the way of another, so the moves are judged again until no more are saved.
     */
    void collide(Move[] moves) {
        for (Move move : moves) {
            if (!move.isForced() && move.heading() != move.snake().heading()) {
                state.report(new GameEvent.Turned(move.snake().index(), move.heading()));
            }
        }
        Map<Integer, Hazard> crashes = crashes(moves);
        while (!crashes.isEmpty() && preventCrashes(crashes.keySet(), moves)) {
            crashes = crashes(moves);
        }
        for (Move move : moves) {
            move.snake().face(move);
        }
        crashes.forEach((place, hazard) -> state.die(moves[place].snake(), hazard));
        // If the deaths may end the game, the bodies stay until it is judged, so that no apple appears under one.
        if (state.roster().living().size() > 1) {
            state.removeFallen();
        }
    }

    /** Makes the moves, and returns the items that the heads have met. */
    List<Meeting> advance(Move[] moves) {
        List<Meeting> meetings = new ArrayList<>(0);
        for (Move move : moves) {
            if (move.isMade()) {
                meetItem(move).ifPresent(meetings::add);
                moveBody(move);
            }
        }
        return meetings;
    }

    /** Counts what was taken, and only then tells the twists. */
    void eat(List<Meeting> meetings) {
        for (Meeting met : meetings) {
            state.meals().score(met.snake(), met.item(), 1, true);
        }
        for (Meeting met : meetings) {
            state.twists()
                    .of(met.snake())
                    .forEach(
                            met.isPush()
                                    ? twist -> twist.onItemPushed(met.item())
                                    : twist -> twist.onItemTaken(state.roster().ownerOf(met.snake()), met.item()));
        }
    }

    /** Lets the twists answer the new position. */
    void settle(Move[] moves) {
        if (!state.twists().isEmpty()) {
            List<SnakeView> moved = new ArrayList<>(moves.length);
            for (Move move : moves) {
                if (move.isMade()) {
                    moved.add(move.snake());
                }
            }
            state.twists().forEach(twist -> twist.settle(moved));
        }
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
    private boolean preventCrashes(Set<Integer> places, Move[] moves) {
        boolean prevented = false;
        for (int place : places) {
            Snake snake = moves[place].snake();
            if (state.rescue(snake, Twist::preventsCrash)) {
                moves[place] = Move.waiting(snake);
                snake.dropTurns();
                prevented = true;
            }
        }
        return prevented;
    }

    private Optional<Meeting> meetItem(Move move) {
        Item item = state.occupancy().itemAt(move.target());
        if (item == null || item.type().isWall()) {
            return Optional.empty();
        }
        Optional<Item> pushed = collisions.pushTarget(move).map(item::movedTo);
        pushed.ifPresentOrElse(
                moved -> state.move(item.cell(), moved), () -> state.meals().take(move.snake(), item));
        return Optional.of(new Meeting(move.snake(), pushed.orElse(item)));
    }

    private void moveBody(Move move) {
        Snake snake = move.snake();
        state.occupancy().addSegment(move.target());
        if (move.kind() == Move.Kind.SLIDE) {
            state.occupancy().removeSegment(snake.tail());
            snake.slideTo(move.target());
        } else {
            snake.growTo(move.target());
        }
    }
}
