package snakefx.ui.screen.life;

import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The mouse in the sandbox: the left button uses the tool, the other buttons pan, and the wheel zooms. */
final class LifeMouse {
    /** The distance that one notch of a wheel scrolls. A touchpad sends much smaller amounts, which add up. */
    private static final double NOTCH = 30;

    private final LifeView view;
    private final LifeTools tools;
    private final LifeCamera camera;
    private int lastX;
    private int lastY;
    private boolean pans;
    private double scrolled;

    private LifeMouse(LifeView view, LifeViewModel model) {
        this.view = view;
        tools = model.tools();
        camera = model.camera();
    }

    static void attach(LifeView view, LifeViewModel model) {
        var mouse = new LifeMouse(view, model);
        view.setOnMouseMoved(mouse::follow);
        view.setOnMousePressed(mouse::press);
        view.setOnMouseDragged(mouse::drag);
        view.setOnMouseReleased(event -> mouse.release());
        view.setOnScroll(mouse::zoom);
    }

    private LifeCell follow(MouseEvent event) {
        lastX = pixel(event.getX());
        lastY = pixel(event.getY());
        return camera.pointAt(lastX, lastY);
    }

    private void press(MouseEvent event) {
        follow(event);
        pans = event.getButton() != MouseButton.PRIMARY || tools.pans();
        if (!pans) {
            tools.press();
        }
    }

    private void drag(MouseEvent event) {
        if (pans) {
            camera.pan(pixel(event.getX()) - lastX, pixel(event.getY()) - lastY);
            follow(event);
            return;
        }
        boolean wasInside = view.getLayoutBounds().contains(lastX / view.density(), lastY / view.density());
        LifeCell from = camera.cursorProperty().get();
        LifeCell to = follow(event);
        if (wasInside) {
            tools.drag(from, to);
        }
    }

    private void release() {
        if (!pans) {
            tools.release();
        }
    }

    private void zoom(ScrollEvent wheel) {
        scrolled += wheel.getDeltaY();
        if (Math.abs(scrolled) >= NOTCH) {
            camera.zoomAt(scrolled > 0 ? 1 : -1, pixel(wheel.getX()), pixel(wheel.getY()));
            scrolled = 0;
        }
    }

    private int pixel(double sceneUnits) {
        return (int) Math.floor(sceneUnits * view.density());
    }
}
