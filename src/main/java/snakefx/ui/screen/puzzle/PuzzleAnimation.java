package snakefx.ui.screen.puzzle;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.board.LiveBoard;

/** Shows a puzzle's moves step by step, in a game of its own that follows the session's. */
final class PuzzleAnimation {
    private static final long STEP = MILLISECONDS.toNanos(110);
    private static final long BUMP = MILLISECONDS.toNanos(260);

    private record Bump(Direction way, long at) {}

    private final Speaker speaker;
    private final LiveBoard board;
    private Game shown;

    private int stepsToShow;
    private long stepAt;
    private Optional<Bump> bump = Optional.empty();

    PuzzleAnimation(Game position, ObservableValue<BoardLook> look, Speaker speaker, long now) {
        this.speaker = speaker;
        board = new LiveBoard(position, look, speaker);
        jumpTo(position, now);
    }

    LiveBoard board() {
        return board;
    }

    /** Shows a position at once, as after an undo. */
    void jumpTo(Game position, long now) {
        shown = position;
        board.begin(shown);
        stepsToShow = 0;
        stepAt = now - STEP;
        bump = Optional.empty();
    }

    /** Begins to show a move. What is left of the last one is skipped, so that no animation delays a key. */
    void show(PuzzleMove move, long now) {
        while (stepsToShow > 0) {
            step(now);
        }
        bump = Optional.empty();
        shown.turn(0, move.key());
        stepsToShow = move.steps();
        step(now);
    }

    void showBump(Direction way, long now) {
        bump = Optional.of(new Bump(way, now));
        speaker.play(Sound.BUMP);
    }

    boolean isMoving(long now) {
        return stepsToShow > 0 || now - stepAt < STEP || bump.isPresent() || board.isAnimating();
    }

    /** Lets time pass, and draws the board, with an arrow for the move of a hint. */
    void advance(Optional<Direction> hinted, long now) {
        while (stepsToShow > 0 && now - stepAt >= STEP) {
            step(stepAt + STEP);
        }
        bump = bump.filter(it -> now - it.at() < BUMP);
        var sprites = new ArrayList<Sprite>();
        Cell head = shown.player().head();
        bump.ifPresent(it -> sprites.add(Sprite.Impact.aheadOf(head, it.way())));
        hinted.ifPresent(way -> {
            Cell next = shown.board().beyond(head, way);
            var pose = new Svg.Pose(way.degrees(), 0, 0, 0);
            sprites.add(new Sprite.Art(Svg.named("icons/next-move"), next.x() + 0.5, next.y() + 0.5, 1, pose));
        });
        board.draw(Math.min(1, (double) (now - stepAt) / STEP), sprites, now);
    }

    private void step(long at) {
        stepsToShow--;
        stepAt = at;
        board.accept(shown.step(), at);
    }
}
