package snakefx.ui.screen.life;

import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The mouse in the sandbox: the left button draws, the others pan, and the wheel zooms. */
final class Pointer {
    /** How far one notch of a wheel scrolls. A touchpad sends much smaller amounts, which add up. */
    private static final double NOTCH = 30;

    private final LifeView view;
    private final LifeModel model;
    private double lastX;
    private double lastY;
    private double scrolled;
    private boolean wasInside;

    private Pointer(LifeView view, LifeModel model) {
        this.view = view;
        this.model = model;
    }

    static void attach(LifeView view, LifeModel model) {
        var pointer = new Pointer(view, model);
        view.setOnMouseMoved(pointer::follow);
        view.setOnMousePressed(pointer::press);
        view.setOnMouseDragged(pointer::drag);
        view.setOnScroll(pointer::zoom);
    }

    /** Past the edge of the view, the cursor stays at that edge. */
    private void follow(MouseEvent mouse) {
        Viewport port = view.viewport();
        lastX = mouse.getX() * view.density();
        lastY = mouse.getY() * view.density();
        wasInside = lastX >= 0 && lastX < port.width() && lastY >= 0 && lastY < port.height();
        view.moveCursor(
                port.cellX(Math.max(0, Math.min(port.width() - 1, lastX))),
                port.cellY(Math.max(0, Math.min(port.height() - 1, lastY))));
    }

    private void press(MouseEvent mouse) {
        follow(mouse);
        long x = view.cursorX();
        long y = view.cursorY();
        if (draws(mouse)) {
            model.edit(bench -> bench.beginStroke(x, y));
        }
    }

    private void drag(MouseEvent mouse) {
        if (!draws(mouse)) {
            double right = mouse.getX() * view.density() - lastX;
            double down = mouse.getY() * view.density() - lastY;
            view.viewportProperty().set(view.viewport().panned(right, down));
            follow(mouse);
            return;
        }
        long fromX = view.cursorX();
        long fromY = view.cursorY();
        boolean fromInside = wasInside;
        follow(mouse);
        long x = view.cursorX();
        long y = view.cursorY();
        if (fromInside) {
            model.edit(bench -> bench.continueStroke(fromX, fromY, x, y));
        }
    }

    /** Where cells are smaller than pixels there is none to aim at, so the left button pans too. */
    private boolean draws(MouseEvent mouse) {
        return mouse.getButton() == MouseButton.PRIMARY && view.viewport().scale() >= 1;
    }

    private void zoom(ScrollEvent wheel) {
        scrolled += wheel.getDeltaY();
        if (Math.abs(scrolled) >= NOTCH) {
            int steps = scrolled > 0 ? 1 : -1;
            scrolled = 0;
            view.viewportProperty()
                    .set(view.viewport().zoomed(steps, wheel.getX() * view.density(), wheel.getY() * view.density()));
        }
    }
}
