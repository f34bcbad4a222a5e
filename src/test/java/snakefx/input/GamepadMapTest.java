package snakefx.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GamepadMapTest {
    @Test
    void everyHintOfAScreenGetsAButton() {
        var table = new CommandTable();
        table.hint("watch", ScreenCommand.WATCH);
        table.hint("paste", ScreenCommand.PASTE);
        table.hint("race", ScreenCommand.RACE);
        table.hint("back", ScreenCommand.BACK);

        var map = new GamepadMap(table);

        assertThat(map.commands(Device.GAMEPAD_1, GamepadButton.WEST)).containsExactly(ScreenCommand.WATCH);
        assertThat(map.buttonFor(ScreenCommand.RACE)).contains(GamepadButton.NORTH);
        assertThat(map.buttonFor(ScreenCommand.BACK)).contains(GamepadButton.EAST);
        assertThat(map.buttonFor(ScreenCommand.PASTE)).isEmpty();
    }

    @Test
    void aButtonFirstTellsWhichGamepadItIsOn() {
        assertThat(new GamepadMap(new CommandTable()).commands(Device.GAMEPAD_2, GamepadButton.LEFT))
                .startsWith(Device.GAMEPAD_2.gives(ScreenCommand.LEFT))
                .contains(GameCommand.LEFT, ScreenCommand.LEFT);
    }
}
