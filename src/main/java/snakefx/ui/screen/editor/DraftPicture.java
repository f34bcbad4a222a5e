package snakefx.ui.screen.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Brush;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Start;
import snakefx.engine.state.Verdict;
import snakefx.engine.twist.LevelMark;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Sprite;

/** Turns drafts into pictures for a board view, whether or not they can be played. */
public final class DraftPicture {
    private static final double CENTRE = 0.5;
    private static final double STRAY_SEGMENT = 0.5;

    private record Snakes(Size size, Edges edges, List<List<Segment>> bodies) {}

    private final Map<LevelMark, List<Sprite>> itemSprites = new HashMap<>();

    /** The snakes of the last picture. Their sprites are kept, because making them takes a whole game. */
    private Snakes snakes = new Snakes(new Size(1, 1), Edges.SOLID, List.of());

    private List<Sprite> snakeSprites = List.of();

    /** Returns a picture of the whole of a level. */
    public static BoardFrame of(Level level, LevelReview review) {
        return new DraftPicture().of(LevelDraft.of(level), Viewport.whole(level.size()), review.chosenStart());
    }

    /** Returns a picture of a part of a draft. The start that the game would choose shows if no snake is drawn. */
    BoardFrame of(LevelDraft draft, Viewport view, List<Sprite> chosenStart) {
        var drawn = new Snakes(draft.size(), draft.edges(), draft.snakes());
        if (!snakes.equals(drawn)) {
            snakes = drawn;
            snakeSprites = spritesOf(snakes);
        }
        Set<Cell> joined = snakes.bodies().stream()
                .flatMap(List::stream)
                .map(Segment::cell)
                .collect(Collectors.toSet());
        var walls = new CellSet(view.size());
        var sprites = new ArrayList<Sprite>();
        view.size().cells().forEach(shown -> {
            Cell cell = view.onBoard(shown);
            if (draft.has(Brush.Basic.WALL, cell)) {
                walls.add(shown);
            } else if (draft.hasSnakeAt(cell) && !joined.contains(cell)) {
                sprites.add(new Sprite.Spark(shown.x() + CENTRE, shown.y() + CENTRE, STRAY_SEGMENT, Ink.ofSnake(0)));
            }
            draft.itemAt(cell)
                    .ifPresent(mark -> itemSprites
                            .computeIfAbsent(mark, DraftPicture::spritesOfItem)
                            .forEach(sprite -> sprites.add(moved(sprite, shown.x(), shown.y()))));
        });
        (joined.isEmpty() ? chosenStart : snakeSprites)
                .stream()
                        .map(sprite ->
                                moved(sprite, -view.origin().x(), -view.origin().y()))
                        .filter(sprite -> view.size()
                                .contains(new Cell((int) Math.floor(sprite.x()), (int) Math.floor(sprite.y()))))
                        .forEach(sprites::add);
        return new BoardFrame(new Board(view.size(), draft.edges(), walls, draft.isSideView()), sprites);
    }

    /** Returns the sprites of snakes where they are drawn, in a game with no rule that would move them. */
    private static List<Sprite> spritesOf(Snakes snakes) {
        var rules = new Rules(
                Board.open(snakes.size(), snakes.edges()),
                snakes.bodies().stream()
                        .<Start>map(body -> new Start.Fixed(body, true))
                        .toList(),
                List.of(),
                1,
                new Rules.Apples(0, List.of(), 0, Rules.Refill.AT_ONCE),
                game -> Verdict.PLAYING,
                List.of());
        return snakes.bodies().isEmpty()
                ? List.of()
                : BoardFrame.of(new Game(rules, 0)).sprites();
    }

    /**
     * Returns an item's sprites in the first cell. Only a game knows how a twist shows a pair, or where a creature
     * faces.
     */
    private static List<Sprite> spritesOfItem(LevelMark mark) {
        if (mark.tags().isEmpty()) {
            return List.of(Sprite.of(mark.type(), CENTRE, CENTRE, 1));
        }
        String marks = mark.character() + "." + (mark.isPair() ? mark.character() : '.') + "..@";
        return BoardFrame.of(gameOf(new LevelDraft(List.of(), new Size(3, 2), marks).level(""))).sprites().stream()
                .filter(sprite -> sprite.x() == CENTRE && sprite.y() == CENTRE)
                .toList();
    }

    private static Game gameOf(Level level) {
        return new Game(Setup.of(Mode.CLASSIC, level).rules(), 0);
    }

    /** Moves a sprite of an item or of a snake at rest. */
    private static Sprite moved(Sprite sprite, int right, int down) {
        double x = sprite.x() + right;
        double y = sprite.y() + down;
        if (sprite instanceof Sprite.Fruit it) {
            return new Sprite.Fruit(x, y, it.scale());
        } else if (sprite instanceof Sprite.Art it) {
            return new Sprite.Art(it.picture(), x, y, it.scale(), it.pose());
        } else if (sprite instanceof Sprite.Head it) {
            return new Sprite.Head(x, y, it.facing(), it.face(), it.snake());
        } else if (sprite instanceof Sprite.Body it) {
            return new Sprite.Body(x, y, it.in(), it.out(), it.from(), it.to(), it.radius(), it.widths(), it.snake());
        } else if (sprite instanceof Sprite.TailTip it) {
            return new Sprite.TailTip(x, y, it.width(), it.snake());
        } else if (sprite instanceof Sprite.JumpMarker it) {
            return new Sprite.JumpMarker(x, y, it.way());
        }
        return sprite instanceof Sprite.Ghost it ? new Sprite.Ghost(moved(it.part(), right, down)) : sprite;
    }
}
