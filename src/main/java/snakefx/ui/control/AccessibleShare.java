package snakefx.ui.control;

import java.util.Optional;
import javafx.scene.AccessibleAttribute;

/** Tells a screen reader of a value from 0 to 1. */
public final class AccessibleShare {
    private AccessibleShare() {}

    public static Optional<Object> answer(AccessibleAttribute attribute, double share) {
        return switch (attribute) {
            case VALUE -> Optional.of(share);
            case MIN_VALUE -> Optional.of(0.0);
            case MAX_VALUE -> Optional.of(1.0);
            default -> Optional.empty();
        };
    }
}
