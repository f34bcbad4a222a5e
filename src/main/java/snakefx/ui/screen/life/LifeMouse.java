package snakefx.ui.screen.life;

import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The mouse in the sandbox: the left button draws, the other buttons pan, and the wheel zooms. */
final class LifeMouse {
    /** The distance that one notch of a wheel scrolls. A touchpad sends much smaller amounts, which add up. */
    private static final double NOTCH = 30;

    private final LifeView view;
    private final LifeViewModel model;
    private final LifeCamera camera;
    private Point2D last = Point2D.ZERO;
    private double scrolled;

    private LifeMouse(LifeView view, LifeViewModel model) {
        this.view = view;
        this.model = model;
        this.camera = model.camera();
    }

    static void attach(LifeView view, LifeViewModel model) {
        var mouse = new LifeMouse(view, model);
        view.setOnMouseMoved(mouse::follow);
        view.setOnMousePressed(mouse::press);
        view.setOnMouseDragged(mouse::drag);
        view.setOnScroll(mouse::zoom);
    }

    private LifeCell follow(MouseEvent event) {
        last = new Point2D(event.getX(), event.getY()).multiply(view.density());
        return camera.pointAt(last.getX(), last.getY());
    }

    private void press(MouseEvent event) {
        LifeCell cell = follow(event);
        if (draws(event)) {
            model.beginStroke(cell);
        }
    }

    private void drag(MouseEvent event) {
        if (!draws(event)) {
            camera.pan(event.getX() * view.density() - last.getX(), event.getY() * view.density() - last.getY());
            follow(event);
            return;
        }
        boolean wasInside = view.getLayoutBounds().contains(last.multiply(1 / view.density()));
        LifeCell from = camera.cursorProperty().get();
        LifeCell to = follow(event);
        if (wasInside) {
            model.continueStroke(from, to);
        }
    }

    /**
     * Returns whether a mouse event draws. Cells that are smaller than pixels cannot be aimed at, so the left button
     * then pans too.
     */
    private boolean draws(MouseEvent event) {
        return event.getButton() == MouseButton.PRIMARY && camera.viewport().scale() >= 1;
    }

    private void zoom(ScrollEvent wheel) {
        scrolled += wheel.getDeltaY();
        if (Math.abs(scrolled) >= NOTCH) {
            camera.zoomAt(scrolled > 0 ? 1 : -1, wheel.getX() * view.density(), wheel.getY() * view.density());
            scrolled = 0;
        }
    }
}
