package snakefx.terminal;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;
import snakefx.input.Key;
import snakefx.input.KeyboardLayout;

/** Makes keys out of the characters that a terminal sends. */
record KeyReader(NonBlockingReader input, KeyboardLayout layout) {
    private static final char INTERRUPT = 3;

    private static final char ESCAPE = 27;
    private static final Key CTRL_C = new Key("C", "C", "", true, false);

    /** The final letters of the arrows' escape sequences. */
    private static final Map<Character, String> ARROWS = Map.of('A', "Up", 'B', "Down", 'C', "Right", 'D', "Left");

    /** The longest wait for the rest of an escape sequence, in milliseconds. */
    private static final long SEQUENCE_WAIT = 50;

    /** Waits for a key. The end of the input counts as Ctrl+C, and a sequence other than an arrow's as no key. */
    Optional<Key> read(long millis) throws IOException {
        int first = input.read(millis);
        if (first == NonBlockingReader.READ_EXPIRED) {
            return Optional.empty();
        }
        int second = first == ESCAPE ? input.peek(SEQUENCE_WAIT) : 0;
        if (second != '[' && second != 'O') {
            return Optional.of(typed(first == NonBlockingReader.EOF ? INTERRUPT : (char) first));
        }
        input.read();
        int last = input.read(SEQUENCE_WAIT);
        if (last == '[') {
            // The Linux console sends F1 to F5 so, with the letters that the arrows have.
            input.read(SEQUENCE_WAIT);
            return Optional.empty();
        }
        // Parameters, which tell of Shift and the like, come before the final letter.
        while (last >= '0' && last <= '?') {
            last = input.read(SEQUENCE_WAIT);
        }
        return Optional.ofNullable(ARROWS.get((char) last)).map(Key::named);
    }

    private Key typed(char character) {
        return switch (character) {
            case INTERRUPT -> CTRL_C;
            case ESCAPE -> Key.named("Esc");
            case '\t' -> Key.named("Tab");
            case '\r', '\n' -> Key.named("Enter");
            case '\b', '\177' -> Key.named("Backspace");
            case ' ' -> new Key("Space", "Space", " ", false, false);
            default ->
                layout.key(
                        Optional.empty(),
                        Character.isISOControl(character) ? "" : String.valueOf(character),
                        false,
                        false);
        };
    }
}
