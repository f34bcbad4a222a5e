package snakefx.terminal;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;
import snakefx.engine.grid.Direction;

/** A key, out of the characters that a terminal sends. */
sealed interface Key {
    char INTERRUPT = 3;
    char ESCAPE = 27;

    /** How long the rest of an escape sequence may take to come, in milliseconds. */
    long SEQUENCE_WAIT = 50;

    record Arrow(Direction direction) implements Key {}

    record Typed(char character) implements Key {}

    /** Waits for a key. The end of the input counts as Ctrl+C, and sequences other than arrows as no key. */
    static Optional<Key> read(NonBlockingReader input, long millis) throws IOException {
        int first = input.read(millis);
        if (first == NonBlockingReader.READ_EXPIRED) {
            return Optional.empty();
        }
        int second = first == ESCAPE ? input.peek(SEQUENCE_WAIT) : 0;
        if (second != '[' && second != 'O') {
            return Optional.of(new Typed(first == NonBlockingReader.EOF ? INTERRUPT : (char) first));
        }
        input.read();
        int last = input.read(SEQUENCE_WAIT);
        // Parameters, which tell of Shift and the like, come before the final letter.
        while (last >= '0' && last <= '?') {
            last = input.read(SEQUENCE_WAIT);
        }
        return direction("CBDA", last).map(Arrow::new);
    }

    /** Where the key steers, if it is an arrow or one of WASD. */
    default Optional<Direction> steering() {
        return this instanceof Arrow arrow ? Optional.of(arrow.direction()) : direction("dsaw", letter());
    }

    /** In lower case, or 0 for an arrow. */
    default char letter() {
        return this instanceof Typed typed ? Character.toLowerCase(typed.character()) : 0;
    }

    private static Optional<Direction> direction(String rightDownLeftUp, int mark) {
        int index = rightDownLeftUp.indexOf(mark);
        return index < 0
                ? Optional.empty()
                : Optional.of(List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP)
                        .get(index));
    }
}
