package snakefx.ui.screen.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelException;
import snakefx.engine.Game;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Sprite;

/** A draft as the board view shows it, whether or not it can be played. */
final class DraftPicture {
    private DraftPicture() {}

    static BoardFrame of(LevelDraft draft, Optional<Cell> cursor) {
        Level level = draft.level("");
        Edges edges = level.keys().edges().orElse(Edges.SOLID);
        var sprites = new ArrayList<Sprite>(snake(draft));
        for (Item item : level.items()) {
            sprites.add(
                    Sprite.of(item.type(), item.cell().x() + 0.5, item.cell().y() + 0.5, 1));
        }
        cursor.ifPresent(cell -> sprites.add(new Sprite.Cursor(cell.x() + 0.5, cell.y() + 0.5)));
        return new BoardFrame(
                new Board(draft.size(), edges, Set.copyOf(draft.cellsWith(LevelDraft.Brush.WALL))), sprites);
    }

    /** Returns the snake's sprites. If the draft has no start, the start that the game would choose shows faintly. */
    private static List<Sprite> snake(LevelDraft draft) {
        boolean drawn = !draft.cellsWith(LevelDraft.Brush.START).isEmpty();
        try {
            Level level = (drawn ? draft.withoutApples() : draft).level("");
            var game =
                    new Game(Setup.of(Mode.CLASSIC, level).withTwists(Set.of()).rules(), 0);
            return drawn ? new Animator(game).snake(1) : new Animator(game).ghost(1);
        } catch (LevelException e) {
            return List.of();
        }
    }
}
