package snakefx.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.engine.grid.Direction;

class KeyMapTest {
    private static final KeyboardLayout ENGLISH = new KeyboardLayout(Locale.ENGLISH);

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"en, цфыв", "en, ЦФІВ", "en, ςασδ", "en, 'שדג", "en, صشسي", "en, ไฟหก", "bg, уьяа", "sr, њасд"})
    void theKeysAtWasdSteerUnderAnyLayout(String language, String letters) {
        var layout = new KeyboardLayout(Locale.forLanguageTag(language));

        assertThat(letters.split(""))
                .extracting(letter -> KeyMap.DEFAULT
                        .commands(layout.key(Optional.empty(), letter, false, false))
                        .get(1))
                .containsExactlyElementsOf(GameCommand.MAIN_SET);
    }

    @Test
    void aShortcutGoesByItsPlaceToo() {
        assertThat(KeyMap.DEFAULT.commands(ENGLISH.key(Optional.empty(), "я", true, false)))
                .containsExactly(ScreenCommand.UNDO, ScreenCommand.UNDO_MOVE);
    }

    @ParameterizedTest
    @CsvSource({"Z, UP", "Q, LEFT", "Numpad 8, UP", "Numpad 4, LEFT", "H, LEFT", "J, DOWN", "K, UP", "L, RIGHT"})
    void aSpareKeySteersUntilItIsBoundToSomethingElse(String name, Direction direction) {
        KeyMap rebound = KeyMap.DEFAULT.with(GameCommand.MUTE, name);

        assertThat(KeyMap.DEFAULT.commands(Key.named(name)))
                .filteredOn(command -> !(command instanceof DeviceCommand))
                .first()
                .extracting(Command::direction)
                .isEqualTo(Optional.of(direction));
        assertThat(rebound.commands(Key.named(name)))
                .startsWith(GameCommand.MUTE)
                .doesNotContainAnyElementsOf(ScreenCommand.SOLO_STEERING)
                .filteredOn(GameCommand.class::isInstance)
                .hasSize(1);
    }

    @Test
    void aSignGoesByTheCharacterThatIsTyped() {
        assertThat(KeyMap.DEFAULT.commands(ENGLISH.key(Optional.of("1"), "+", false, true)))
                .containsExactly(ScreenCommand.FASTER);
    }

    @Test
    void aTableCarriesOutTheFirstCommandThatItHasAndListsItsHints() {
        var done = new ArrayList<String>();
        var table = new CommandTable();
        table.on(ScreenCommand.RACE, () -> done.add("race")).label("race");
        table.on(GameCommand.RESTART, () -> done.add("restart"));
        table.hint("back", ScreenCommand.BACK);

        assertThat(table.perform(KeyMap.DEFAULT.commands(Key.named("R")))).isTrue();
        assertThat(table.perform(KeyMap.DEFAULT.commands(Key.named("Esc")))).isFalse();
        assertThat(done).containsExactly("restart");
        assertThat(table.hints()).extracting(CommandTable.Hint::label).containsExactly("race", "back");
    }

    @ParameterizedTest
    @CsvSource({
        "FIRST_KEYS, W/A/S/D",
        "SECOND_KEYS, Up/Left/Down/Right",
        "IJKL, I/J/K/L",
        "KEYPAD, Numpad 8/Numpad 4/Numpad 2/Numpad 6",
        "KEYPAD, Numpad 8/Numpad 4/Numpad 5/Numpad 6"
    })
    void eachKeyOfTheFourSetsFirstTellsWhichSetItIsOf(Device set, String keys) {
        assertThat(keys.split("/"))
                .extracting(key -> KeyMap.DEFAULT.commands(Key.named(key)).get(0))
                .containsExactlyElementsOf(set.steering());
    }

    @Test
    void theDashTakesAnotherKeyIfThePlayerHasGivenXAJob() {
        KeyMap keys = KeyMap.of(Map.of(GameCommand.DOWN, "X"));

        assertThat(List.of(keys.key(GameCommand.DOWN), keys.key(GameCommand.DASH)))
                .containsExactly("X", "C");
        assertThat(KeyMap.of(Map.of()).key(GameCommand.DASH)).isEqualTo("X");
    }

    @ParameterizedTest
    @CsvSource({"FIRST_KEYS, E", "SECOND_KEYS, Enter", "IJKL, O", "KEYPAD, Numpad 0"})
    void eachSetHasADashKey(Device set, String key) {
        assertThat(KeyMap.DEFAULT.commands(Key.named(key))).startsWith(set.gives(ScreenCommand.DASH));
    }
}
