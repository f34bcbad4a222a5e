package snakefx.content.level;

import java.util.ArrayList;
import java.util.List;
import snakefx.common.Refusal;
import snakefx.content.twist.Exit;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Start;

/** Lays out a match: the snakes on separate rows, each pair turned by 180 degrees about the centre. */
public final class MatchStarts {
    private MatchStarts() {}

    /**
     * Returns a single player's layout with a start for each snake. Where walls are in the way, a snake takes the
     * nearest safe start instead.
     *
     * @throws LevelException if there is no room
     */
    public static Layout on(Layout soloLayout, int snakes, int modeLength) {
        Board board = soloLayout.board();
        // An apple at a fixed place would favour the snake nearest to it.
        List<Item> items = soloLayout.items().stream()
                .filter(item -> !item.is(ItemType.APPLE) && !item.is(Exit.CLOSED))
                .toList();
        Size size = board.size();
        int length = Math.min(modeLength, Math.max(2, size.width() / 2));
        var search = new StartFinder(board, items, length);

        var starts = new ArrayList<Start>();
        for (int i = 0; i < snakes; i++) {
            Segment preferred = i % 2 == 0
                    ? firstOfPair(i / 2, (snakes + 1) / 2, size, length)
                    : rotatedHalfTurn(((Start.Fixed) starts.get(i - 1)).body().get(0), size);
            List<Segment> body =
                    search.claim(preferred).orElseThrow(() -> new LevelException(Refusal.of("room.snakes", snakes)));
            starts.add(new Start.Fixed(body));
        }
        return new Layout(board, starts, items, List.of());
    }

    /**
     * Returns a level's layout with a rival, on the safe place that is most nearly opposite the player.
     *
     * @throws LevelException if there is no room
     */
    public static Layout withRival(Layout layout, int modeLength) {
        var player = (Start.Fixed) layout.starts().get(0);
        var search = new StartFinder(layout.board(), layout.items(), modeLength);
        search.reserve(player.body());
        List<Segment> rival = search.claim(
                        rotatedHalfTurn(player.body().get(0), layout.board().size()))
                .orElseThrow(() -> new LevelException(Refusal.of("room.rival")));
        return new Layout(
                layout.board(), List.of(player, new Start.Fixed(rival)), layout.items(), layout.firstApples());
    }

    /** Returns a single player's layout, with the snake where the first of two would start in a match. */
    public static Layout firstOfTwo(Layout layout, int modeLength) {
        return new Layout(
                layout.board(), on(layout, 2, modeLength).starts().subList(0, 1), layout.items(), layout.firstApples());
    }

    private static Segment rotatedHalfTurn(Segment head, Size size) {
        return new Segment(size.halfTurned(head.cell()), head.entered().opposite());
    }

    /** The pairs begin in the upper half, from the left and from the right in turn. More than two share it evenly. */
    private static Segment firstOfPair(int pair, int pairs, Size size, int length) {
        int column = Math.max(length - 1, size.width() / 4);
        int row = pairs <= 2 ? (size.height() - 1) / 3 / (pair + 1) : size.height() * (2 * pair + 1) / (4 * pairs);
        return pair % 2 == 0
                ? new Segment(new Cell(column, row), Direction.RIGHT)
                : new Segment(new Cell(size.width() - 1 - column, row), Direction.LEFT);
    }
}
