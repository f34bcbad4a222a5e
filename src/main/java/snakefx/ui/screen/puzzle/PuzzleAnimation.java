package snakefx.ui.screen.puzzle;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.SnakeChoice;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.board.LiveBoard;

/** Shows a puzzle's moves beat by beat, in a game of its own that follows the session's. */
final class PuzzleAnimation {
    private static final long STEP = MILLISECONDS.toNanos(110);
    private static final long FASTEST_FALL = MILLISECONDS.toNanos(45);
    private static final long BUMP = MILLISECONDS.toNanos(260);
    private static final long LOSS = MILLISECONDS.toNanos(750);

    private record Bump(Direction way, long at) {}

    private final Speaker speaker;
    private final LiveBoard board;
    private Game shown;
    private long beatAt;
    private long beatLength;
    private boolean goesOn;
    private Optional<Bump> bump = Optional.empty();

    /** The position before a move that loses a snake, which comes back once the loss has been seen. */
    private Optional<Game> beforeTheLoss = Optional.empty();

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
        beatLength = STEP;
        beatAt = now - STEP;
        goesOn = false;
        bump = Optional.empty();
        beforeTheLoss = Optional.empty();
    }

    void show(PuzzleMove move, long now) {
        skipToTheEnd(now);
        beforeTheLoss = move.isLost() ? Optional.of(shown.copy()) : Optional.empty();
        shown.turn(0, move.key().way());
        beat(now, STEP);
    }

    void showChoice(int snake, long now) {
        skipToTheEnd(now);
        shown.turn(0, SnakeChoice.ALL.get(snake));
        speaker.play(Sound.TURN);
    }

    void showBump(Direction way, long now) {
        skipToTheEnd(now);
        bump = Optional.of(new Bump(way, now));
        speaker.play(Sound.BUMP);
    }

    boolean isMoving(long now) {
        return goesOn
                || now - beatAt < beatLength
                || bump.isPresent()
                || beforeTheLoss.isPresent()
                || board.isAnimating();
    }

    /** Lets time pass, and draws the board, with an arrow for the move of a hint. */
    void advance(Optional<Direction> hinted, long now) {
        while (goesOn && now - beatAt >= beatLength) {
            beat(beatAt + beatLength, shown.board().isSideView() ? Math.max(FASTEST_FALL, beatLength * 3 / 4) : STEP);
        }
        beforeTheLoss.filter(any -> !goesOn && now - beatAt >= LOSS).ifPresent(position -> jumpTo(position, now));
        bump = bump.filter(it -> now - it.at() < BUMP);
        var sprites = new ArrayList<Sprite>();
        Cell head = shown.chosen().head();
        bump.ifPresent(it -> sprites.add(Sprite.Impact.aheadOf(head, it.way())));
        hinted.ifPresent(way -> {
            Cell next = shown.board().beyond(head, way);
            var pose = new Svg.Pose(way.degrees(), 0, 0, 0);
            sprites.add(new Sprite.Art(Svg.named("icons/next-move"), next.x() + 0.5, next.y() + 0.5, 1, pose));
        });
        board.draw(Math.min(1, (double) (now - beatAt) / beatLength), sprites, now);
    }

    /** Skips what is left of the last move, so that no animation delays a key. */
    private void skipToTheEnd(long now) {
        beforeTheLoss.ifPresent(position -> jumpTo(position, now));
        while (goesOn) {
            beat(now, beatLength);
        }
        bump = Optional.empty();
    }

    private void beat(long at, long length) {
        beatAt = at;
        beatLength = length;
        board.accept(shown.beat(), at);
        goesOn = shown.isUnderWay();
    }
}
