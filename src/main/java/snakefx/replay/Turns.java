package snakefx.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import snakefx.common.RefusalException;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.grid.SnakeChoice;
import snakefx.engine.state.GameView;

/**
 * The inputs of one snake. A number is so many steps straight on, and a capital letter is a step with that turn. So
 * {@code 2UL} is two steps ahead, one up and one left. A small letter is a second turn in the step before it, and the
 * dash key is held from {@code [} to {@code ]}. A puzzle's snakes are chosen by {@code !}, {@code ?} and {@code $}.
 */
public record Turns(String text) {
    private static final int MAX_DIGITS = 8;
    private static final String CHOICES = "!?$";

    /** A long run's turns are checked each time that it is saved, so the marks of the inputs are listed beforehand. */
    private static final String MARKS = IntStream.range(0, 128)
            .filter(mark -> inputOf((char) mark).isPresent())
            .mapToObj(Character::toString)
            .collect(Collectors.joining());

    public Turns {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            char mark = text.charAt(i);
            digits = isDigit(mark) ? digits + 1 : 0;
            if (digits > MAX_DIGITS || (digits == 0 ? MARKS.indexOf(mark) < 0 : i == text.length() - 1)) {
                throw new RefusalException("turns", i + 1);
            }
        }
    }

    /** Returns a source that gives these inputs again, in a game at any step. It has none after {@code lastStep}. */
    TurnSource source(int lastStep) {
        int[] stepsBefore = new int[text.length()];
        var inputs = new ArrayList<Input>();
        int step = 0;
        int straight = 0;
        for (int i = 0; i < text.length() && step <= lastStep; i++) {
            char mark = text.charAt(i);
            if (isDigit(mark)) {
                straight = 10 * straight + mark - '0';
            } else {
                step += straight;
                stepsBefore[inputs.size()] = Character.isLowerCase(mark) ? step - 1 : step;
                inputs.add(inputOf(mark).orElseThrow());
                step += Character.isUpperCase(mark) ? 1 : 0;
                straight = 0;
            }
        }
        return new TurnSource() {
            @Override
            public List<Input> inputs(GameView game) {
                int from = Math.max(0, Arrays.binarySearch(stepsBefore, 0, inputs.size(), game.steps()));
                while (from > 0 && stepsBefore[from - 1] == game.steps()) {
                    from--;
                }
                int to = from;
                while (to < inputs.size() && stepsBefore[to] == game.steps()) {
                    to++;
                }
                return inputs.subList(from, to);
            }

            @Override
            public boolean isReady(GameView game) {
                return game.steps() < lastStep;
            }
        };
    }

    private static Optional<? extends Input> inputOf(char mark) {
        if (CHOICES.indexOf(mark) >= 0) {
            return Optional.of(SnakeChoice.ALL.get(CHOICES.indexOf(mark)));
        }
        return mark < 128 ? Input.ofLetter(Character.toUpperCase(mark)) : Optional.empty();
    }

    private static boolean isDigit(char mark) {
        return mark >= '0' && mark <= '9';
    }

    /** Writes inputs down as they take effect. */
    static final class Writer {
        private final StringBuilder text = new StringBuilder();
        private int stepsWritten;

        void add(int step, Input input) {
            int straight = step - stepsWritten - 1;
            char mark = input instanceof SnakeChoice choice ? CHOICES.charAt(choice.snake()) : input.letter();
            text.append(straight > 0 ? straight : "").append(straight < 0 ? Character.toLowerCase(mark) : mark);
            stepsWritten = input instanceof Direction ? step : step - 1;
        }

        Turns turns() {
            return new Turns(text.toString());
        }
    }
}
