package snakefx.ui.screen.newgame;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.ToggleButton;
import snakefx.content.twist.Twists;
import snakefx.engine.twist.TwistType;
import snakefx.text.Words;
import snakefx.ui.control.KeyGrid;

/** A button for each twist, which is on or off. */
final class TwistChips {
    private static final int ACROSS = 4;

    private final Map<TwistType, ToggleButton> chips = new LinkedHashMap<>();

    void fill(KeyGrid grid, Consumer<TwistType> onToggle, Runnable onFocusMoved) {
        for (TwistType twist : Twists.ALL) {
            var chip = new ToggleButton();
            chip.setAccessibleHelp(Words.ENGLISH.phrases().rule(twist));
            chip.setOnAction(press -> onToggle.accept(twist));
            chip.focusedProperty().addListener((source, before, focused) -> onFocusMoved.run());
            chips.put(twist, chip);
        }
        grid.fill(ACROSS, List.copyOf(chips.values()));
    }

    void show(Set<TwistType> on) {
        chips.forEach((twist, chip) -> {
            chip.setSelected(on.contains(twist));
            chip.setText((chip.isSelected() ? "✓ " : "") + Words.ENGLISH.get("twist", twist));
        });
    }

    Optional<TwistType> focused() {
        return chips.entrySet().stream()
                .filter(chip -> chip.getValue().isFocused())
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
