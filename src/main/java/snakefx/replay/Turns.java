package snakefx.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Optional;
import snakefx.common.RefusalException;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;

/**
 * The turns that a snake took. Each is a letter, after the number of steps that went straight on before it. So {@code
 * 2UL} is two steps ahead, one up and one left, and a step never takes more than one character.
 */
public record Turns(String text) {
    private static final int MAX_DIGITS = 8;

    public Turns {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            char mark = text.charAt(i);
            digits = isDigit(mark) ? digits + 1 : 0;
            if (digits > MAX_DIGITS || (digits == 0 ? Direction.ofLetter(mark).isEmpty() : i == text.length() - 1)) {
                throw new RefusalException("turns", i + 1);
            }
        }
    }

    /** Returns a source that takes these turns again, in a game at any step. It has no turn after {@code lastStep}. */
    TurnSource source(int lastStep) {
        int[] stepsBefore = new int[text.length()];
        var directions = new ArrayList<Direction>();
        int step = 0;
        int straight = 0;
        for (int i = 0; i < text.length() && step < lastStep; i++) {
            char mark = text.charAt(i);
            if (isDigit(mark)) {
                straight = 10 * straight + mark - '0';
            } else {
                stepsBefore[directions.size()] = step + straight;
                directions.add(Direction.ofLetter(mark).orElseThrow());
                step += straight + 1;
                straight = 0;
            }
        }
        return new TurnSource() {
            @Override
            public Optional<Direction> turn(GameView game) {
                int index = Arrays.binarySearch(stepsBefore, 0, directions.size(), game.steps());
                return index < 0 ? Optional.empty() : Optional.of(directions.get(index));
            }

            @Override
            public boolean isReady(GameView game) {
                return game.steps() < lastStep;
            }
        };
    }

    private static boolean isDigit(char mark) {
        return mark >= '0' && mark <= '9';
    }

    /** Writes turns down as they are taken. */
    static final class Writer {
        private final StringBuilder text = new StringBuilder();
        private int lastTurn;

        void add(int step, Direction turn) {
            int straight = step - lastTurn - 1;
            text.append(straight == 0 ? "" : straight).append(turn.letter());
            lastTurn = step;
        }

        Turns turns() {
            return new Turns(text.toString());
        }
    }
}
