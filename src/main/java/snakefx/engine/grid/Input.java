package snakefx.engine.grid;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import snakefx.common.RefusalException;

/** What a player does to a snake: a turn, a change of the dash key, or the choice of another. */
public sealed interface Input permits Direction, DashKey, SnakeChoice {
    /** Returns the character that stands for this input in replays, key scripts and messages. */
    char letter();

    static Optional<? extends Input> ofLetter(int letter) {
        if (letter == '[' || letter == ']') {
            return Optional.of(DashKey.of(letter == '['));
        }
        int snake = letter - SnakeChoice.FIRST.letter();
        return snake >= 0 && snake < SnakeChoice.ALL.size()
                ? Optional.of(SnakeChoice.ALL.get(snake))
                : Direction.ofLetter(letter);
    }

    /** Reads a letter for each input, or throws an {@link IllegalArgumentException}. */
    static List<Input> ofLetters(String letters) {
        return letters.chars()
                .<Input>mapToObj(letter -> ofLetter(letter).orElseThrow(() -> new RefusalException("turn")))
                .toList();
    }

    static String letters(List<? extends Input> inputs) {
        return inputs.stream().map(input -> String.valueOf(input.letter())).collect(Collectors.joining());
    }
}
