package snakefx.ui.screen.life;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import snakefx.engine.grid.Direction;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.life.Bounds;
import snakefx.life.Cells;
import snakefx.life.Piece;

/** The sandbox's tools, its selection, and the piece that follows the cursor until it is put down. */
final class LifeTools {
    /** A soup fills the view or the selection, up to this many cells a side. */
    private static final long LARGEST_SOUP = 4096;

    private static final Map<Command, Piece.Transform> TRANSFORMS = Map.of(
            ScreenCommand.TURN, Piece.Transform.TURN_CLOCKWISE,
            ScreenCommand.FLIP_ACROSS, Piece.Transform.FLIP_LEFT_TO_RIGHT,
            ScreenCommand.FLIP_DOWN, Piece.Transform.FLIP_TOP_TO_BOTTOM);

    enum Tool {
        DRAW(ScreenCommand.DRAW_TOOL),
        SELECT(ScreenCommand.SELECT_TOOL),
        PAN(ScreenCommand.PAN_TOOL);

        final ScreenCommand command;

        Tool(ScreenCommand command) {
            this.command = command;
        }
    }

    private final LifeWorker worker;
    private final LifeCamera camera;
    private final PatternImportExport patterns;
    private final Runnable pause;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.DRAW);

    /** A piece that is held while there is a selection was picked up from it. The board changes when it is put down. */
    private final ObjectProperty<Optional<Bounds>> selection = new SimpleObjectProperty<>(Optional.empty());

    /** The piece's place is counted from the cursor. */
    private final ObjectProperty<Optional<Piece>> held = new SimpleObjectProperty<>(Optional.empty());

    /** This is the cell where the latest drag or selection began. */
    private LifeCell anchor = new LifeCell(0, 0);

    private BiConsumer<LifeCell, LifeCell> onDrag = (from, to) -> {};

    LifeTools(LifeWorker worker, LifeCamera camera, PatternImportExport patterns, Runnable pause) {
        this.worker = worker;
        this.camera = camera;
        this.patterns = patterns;
        this.pause = pause;
    }

    ReadOnlyObjectProperty<Tool> tool() {
        return tool;
    }

    ReadOnlyObjectProperty<Optional<Bounds>> selection() {
        return selection;
    }

    ReadOnlyObjectProperty<Optional<Piece>> held() {
        return held;
    }

    /** Returns the piece that is held, at its place under the cursor. */
    Optional<Piece> heldAtCursor() {
        LifeCell cell = camera.cursorProperty().get();
        return held.get().map(piece -> piece.moved(cell.x(), cell.y()));
    }

    /** Returns whether the tools have the hint bar, and Esc, to themselves. */
    boolean isBusy() {
        return held.get().isPresent() || selection.get().isPresent();
    }

    /**
     * Returns whether the left button pans. Cells that are smaller than pixels cannot be drawn, so it does then too.
     */
    boolean pans() {
        return held.get().isEmpty()
                && (tool.get() == Tool.PAN
                        || (tool.get() == Tool.DRAW && camera.viewport().shift() > 0));
    }

    void hold(Piece piece) {
        selection.set(Optional.empty());
        camera.visibleCursor();
        held.set(Optional.of(piece));
    }

    void letGo() {
        held.set(Optional.empty());
        selection.set(Optional.empty());
    }

    /** Acts on a press of the mouse button, or of Enter, at the cursor. */
    void press() {
        LifeCell cell = camera.visibleCursor();
        anchor = cell;
        onDrag = (from, to) -> {};
        if (held.get().isPresent()) {
            putDown();
        } else if (selection.get().filter(cell::isIn).isPresent()) {
            pickUp();
        } else if (tool.get() == Tool.SELECT) {
            selection.set(Optional.empty());
            onDrag = (from, to) -> selection.set(Optional.of(anchor.to(to)));
        } else if (tool.get() == Tool.DRAW) {
            worker.edit(editor -> editor.beginStroke(cell.x(), cell.y()));
            onDrag = (from, to) -> worker.edit(editor -> editor.continueStroke(from.x(), from.y(), to.x(), to.y()));
        }
    }

    void drag(LifeCell from, LifeCell to) {
        onDrag.accept(from, to);
    }

    /** A selection that was dragged is put down. One that was only clicked stays with the cursor. */
    void release() {
        if (held.get().isPresent()
                && selection.get().isPresent()
                && !camera.cursorProperty().get().equals(anchor)) {
            putDown();
        }
    }

    void addCommands(CommandTable table) {
        if (held.get().isPresent()) {
            addHeldCommands(table);
        } else {
            selection.get().ifPresent(area -> addSelectionCommands(area, table));
        }
        for (Tool each : Tool.values()) {
            table.on(each.command, () -> {
                letGo();
                tool.set(each);
            });
        }
        table.on(ScreenCommand.ARROWS, arrow -> move(arrow.direction().orElseThrow()))
                .repeating();
        table.on(
                        ScreenCommand.DRAWING,
                        arrow -> extendSelection(arrow.direction().orElseThrow()))
                .repeating();
        table.on(ScreenCommand.CONFIRM, this::press);
        table.on(
                ScreenCommand.SELECT_ALL,
                () -> worker.ask(editor -> editor.board().cells().boundingBox(), this::select));
        table.on(ScreenCommand.RANDOM_SOUP, () -> {
            Bounds area = camera.viewport().visible();
            worker.edit(editor -> editor.open(soup(area)));
        });
        table.on(ScreenCommand.COPY, () -> patterns.copy(Optional.empty()));
        table.on(ScreenCommand.PASTE, () -> patterns.paste(this::hold));
    }

    private void addHeldCommands(CommandTable table) {
        table.hint("life.put-down", ScreenCommand.CONFIRM);
        addTransforms(table, transform -> held.set(held.get().map(piece -> piece.transformed(transform))));
        table.on(ScreenCommand.BACK, () -> held.set(Optional.empty())).label("hint.cancel");
    }

    private void addSelectionCommands(Bounds area, CommandTable table) {
        Runnable clear = () -> worker.edit(editor -> editor.replace(Optional.of(area), Optional.empty()));
        table.on(ScreenCommand.CONFIRM, this::pickUp).label("life.move");
        addTransforms(table, transform -> transform(area, transform));
        table.on(
                        ScreenCommand.RANDOM_SOUP,
                        () -> worker.edit(editor -> editor.replace(Optional.of(area), Optional.of(soup(area)))))
                .label("hint.soup");
        table.on(ScreenCommand.COPY, () -> patterns.copy(Optional.of(area))).label("life.copy");
        table.on(ScreenCommand.CUT, () -> {
                    patterns.copy(Optional.of(area));
                    clear.run();
                })
                .label("life.cut");
        table.on(ScreenCommand.CLEAR, clear).label("hint.clear");
        table.on(ScreenCommand.DELETE, clear);
        table.on(ScreenCommand.BACK, this::letGo);
    }

    private static void addTransforms(CommandTable table, Consumer<Piece.Transform> action) {
        TRANSFORMS.forEach((command, transform) -> table.on(command, () -> action.accept(transform)));
        table.hint("life.turn", ScreenCommand.TURN);
        table.hint("life.flip-across", ScreenCommand.FLIP_ACROSS);
        table.hint("life.flip-down", ScreenCommand.FLIP_DOWN);
    }

    private void move(Direction way) {
        if (tool.get() == Tool.PAN && held.get().isEmpty()) {
            camera.look(way);
        } else {
            camera.stepCursor(way);
        }
    }

    private void extendSelection(Direction way) {
        LifeCell from = camera.visibleCursor();
        if (!selection.get().equals(Optional.of(anchor.to(from)))) {
            anchor = from;
        }
        select(Optional.of(anchor.to(camera.stepCursor(way))));
    }

    private void select(Optional<Bounds> area) {
        held.set(Optional.empty());
        tool.set(Tool.SELECT);
        selection.set(area);
    }

    /** The new selection is worked out here, so that a second key need not wait for the worker. */
    private void transform(Bounds area, Piece.Transform transform) {
        worker.edit(editor ->
                editor.replace(Optional.of(area), Optional.of(editor.piece(area).transformed(transform))));
        selection.set(
                Optional.of(new Piece(Cells.NONE, area).transformed(transform).area()));
    }

    private void pickUp() {
        Bounds area = selection.get().orElseThrow();
        LifeCell cell = camera.visibleCursor();
        pause.run();
        worker.ask(editor -> editor.piece(area), piece -> {
            if (selection.get().equals(Optional.of(area))) {
                held.set(Optional.of(piece.moved(-cell.x(), -cell.y())));
            }
        });
    }

    private void putDown() {
        Optional<Piece> piece = heldAtCursor();
        Optional<Bounds> source = selection.get();
        worker.edit(editor -> editor.replace(source, piece));
        held.set(Optional.empty());
        selection.set(source.flatMap(any -> piece.map(Piece::area)));
    }

    private static Piece soup(Bounds area) {
        return Piece.soup(area.centralPart(LARGEST_SOUP), ThreadLocalRandom.current());
    }
}
