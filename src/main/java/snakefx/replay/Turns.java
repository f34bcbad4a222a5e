package snakefx.replay;

import java.util.Optional;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;

/**
 * The turns that a snake took. Each is a letter, after the number of steps that went straight on before it:
 * {@code 2UL} is two steps ahead, one up, and one left. So a step never takes more than one character.
 */
public record Turns(String text) {
    private static final int MOST_DIGITS = 8;

    public Turns {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            char mark = text.charAt(i);
            digits = isDigit(mark) ? digits + 1 : 0;
            if (digits > MOST_DIGITS || (digits == 0 ? "UDLR".indexOf(mark) < 0 : i == text.length() - 1)) {
                throw new IllegalArgumentException("its turns cannot be read at character " + (i + 1));
            }
        }
    }

    /** Takes the turns again, from the first step on. */
    public TurnSource pilot() {
        return new Reader(text);
    }

    private static boolean isDigit(char mark) {
        return mark >= '0' && mark <= '9';
    }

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

    private static final class Reader implements TurnSource {
        private final String text;
        private int position;
        private int nextTurnAfter;

        Reader(String text) {
            this.text = text;
            this.nextTurnAfter = readNumber();
        }

        @Override
        public Optional<Direction> turn(GameView game) {
            if (position == text.length() || game.steps() < nextTurnAfter) {
                return Optional.empty();
            }
            char letter = text.charAt(position++);
            nextTurnAfter = game.steps() + 1 + readNumber();
            return Optional.of(
                    switch (letter) {
                        case 'U' -> Direction.UP;
                        case 'D' -> Direction.DOWN;
                        case 'L' -> Direction.LEFT;
                        default -> Direction.RIGHT;
                    });
        }

        private int readNumber() {
            int number = 0;
            while (position < text.length() && isDigit(text.charAt(position))) {
                number = 10 * number + text.charAt(position++) - '0';
            }
            return number;
        }
    }
}
