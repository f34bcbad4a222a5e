package snakefx.ui.screen.replay;

import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import snakefx.ui.control.AccessibleShare;

/** A run from start to end, with a mark for each apple. Places along it run from 0 to 1. */
public final class Timeline extends Region {
    /**
     * The number of places on the line that a mark can take. Marks that were closer together could not be told apart.
     */
    private static final int MAX_MARKS = 400;

    private final Region track = part("track");
    private final Region played = part("played");
    private final Region knob = part("knob");
    private List<Double> places = List.of();
    private List<Region> marks = List.of();
    private double position;

    public Timeline() {
        getStyleClass().add("timeline");
        setAccessibleRole(AccessibleRole.SLIDER);
    }

    void showApples(List<Double> apples) {
        places = apples.stream()
                .map(place -> Math.rint(place * MAX_MARKS) / MAX_MARKS)
                .distinct()
                .toList();
        marks = places.stream().map(place -> part("mark")).toList();
        getChildren().setAll(List.of(track, played));
        getChildren().addAll(marks);
        getChildren().add(knob);
    }

    void setOnSeek(DoubleConsumer onSeek) {
        setOnMousePressed(mouse -> onSeek.accept(placeOf(mouse)));
        setOnMouseDragged(mouse -> onSeek.accept(placeOf(mouse)));
    }

    void showPosition(double place) {
        position = place;
        placeKnob();
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return AccessibleShare.answer(attribute, position)
                .orElseGet(() -> super.queryAccessibleAttribute(attribute, parameters));
    }

    @Override
    protected void layoutChildren() {
        double unit = getHeight() / 8;
        track.resizeRelocate(0, 4 * unit, getWidth(), 2 * unit);
        for (int i = 0; i < marks.size(); i++) {
            marks.get(i).resizeRelocate(Math.rint(places.get(i) * getWidth()) - 1, 0, 2, 3 * unit);
        }
        placeKnob();
    }

    private void placeKnob() {
        double unit = getHeight() / 8;
        double x = Math.rint(position * getWidth());
        played.resizeRelocate(0, 4 * unit, x, 2 * unit);
        knob.resizeRelocate(x - 2.5 * unit, 2.5 * unit, 5 * unit, 5 * unit);
    }

    private double placeOf(MouseEvent mouse) {
        return Math.max(0, Math.min(1, mouse.getX() / getWidth()));
    }

    private static Region part(String styleClass) {
        var part = new Region();
        part.getStyleClass().add(styleClass);
        part.setManaged(false);
        return part;
    }
}
