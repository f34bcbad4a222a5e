package snakefx.ui.control;

import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A bar that shows how much of something is done. */
public final class Meter extends Region {
    private final Region bar = new Region();
    private double share;

    public Meter() {
        getStyleClass().add("meter");
        setAccessibleRole(AccessibleRole.PROGRESS_INDICATOR);
        bar.getStyleClass().add("bar");
        bar.setManaged(false);
        getChildren().add(bar);
    }

    /** Shows a share from 0 to 1. A larger one shows as 1. */
    public void show(double newShare) {
        share = Math.min(1, newShare);
        layoutChildren();
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return AccessibleShare.answer(attribute, share)
                .orElseGet(() -> super.queryAccessibleAttribute(attribute, parameters));
    }

    @Override
    protected void layoutChildren() {
        bar.resize(share == 0 ? 0 : Math.max(getHeight(), snapSizeX(share * getWidth())), getHeight());
    }
}
