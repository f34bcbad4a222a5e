package snakefx.session;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.grid.Direction.DOWN;
import static snakefx.engine.grid.Direction.LEFT;
import static snakefx.engine.grid.Direction.RIGHT;
import static snakefx.engine.grid.Direction.UP;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.replay.Ending;
import snakefx.testing.AsciiGame;

class GameSessionTest {
    private static final long MS = 1_000_000;

    private GameSession session = new GameSession(Setup.of(Mode.WRAP).withSeed(1));
    private long now = -123_456_789_000L;

    @Test
    void aGameWaitsForAnyKeyButTheReverseAndThenStepsAtOnce() {
        pass(5000);
        session.steer(0, LEFT, now);
        assertThat(session.phase()).isEqualTo(Phase.READY);

        session.steer(0, RIGHT, now);

        assertThat(steps()).isEqualTo(1);
        pass(134);
        assertThat(steps()).isEqualTo(1);
        pass(1);
        assertThat(steps()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240, 5000})
    void thePaceIsTheSameAtAnyFrameRate(int framesASecond) {
        session = new GameSession(Setup.of(Mode.WRAP).withSpeed(9).withSeed(1));
        session.steer(0, RIGHT, now);

        for (long frame = 1; frame <= 10L * framesASecond; frame++) {
            session.advance(now + frame * 1000 * MS / framesASecond);
        }

        assertThat(steps()).isEqualTo(1 + 10_000 / 45);
    }

    @Test
    void aHeldKeyDoesNotChangeThePace() {
        for (int i = 0; i < 135; i++) {
            session.steer(0, RIGHT, now);
            pass(10);
        }

        assertThat(steps()).isEqualTo(11);
    }

    @Test
    void timeLostInAStallIsDropped() {
        session.steer(0, RIGHT, now);

        pass(3000);
        pass(134);

        assertThat(steps()).isEqualTo(2);
        assertThat(session.game().millis()).isEqualTo(270);
    }

    @Test
    void aFatalStepWaitsForAKeyThatSavesIt() {
        startOneStepFromAWall();

        pass(135 + 59);
        session.steer(0, DOWN, now);
        pass(0);

        assertThat(session.game().player().head()).isEqualTo(new Cell(2, 1));
        assertThat(session.game().millis()).isEqualTo(270);
        assertThat(session.progress()).isZero();
    }

    @Test
    void thatWaitEndsAfterSixtyMilliseconds() {
        startOneStepFromAWall();

        pass(135 + 59);
        assertThat(session.phase()).isEqualTo(Phase.RUNNING);
        pass(1);

        assertThat(session.phase()).isEqualTo(Phase.OVER);
        assertThat(Ending.of(session.game())).isEqualTo(Ending.WALL);
    }

    @Test
    void aSteeringKeyWhilePausedIsNotQueued() {
        session.steer(0, RIGHT, now);
        session.pause();

        session.steer(0, UP, now);
        pass(9000);

        assertThat(steps()).isEqualTo(1);
        assertThat(session.game().player().nextHeading()).isEqualTo(RIGHT);
    }

    @Test
    void keysAreQueuedDuringTheCountAndTheStepGoesOnWhereItStopped() {
        session.steer(0, RIGHT, now);
        pass(100);
        session.pause();
        now += 60_000 * MS;

        session.togglePause(now, true);
        session.steer(0, UP, now);
        assertThat(session.count()).isEqualTo(3);
        pass(1199);
        assertThat(session.count()).isEqualTo(1);
        pass(1);
        pass(34);
        assertThat(steps()).isEqualTo(1);
        pass(1);

        assertThat(session.game().player().heading()).isEqualTo(UP);
    }

    @Test
    void pauseAfterDeathDoesNothing() {
        startOneStepFromAWall();
        pass(200);

        session.pause();
        session.togglePause(now, true);

        assertThat(session.phase()).isEqualTo(Phase.OVER);
    }

    private void startOneStepFromAWall() {
        session = new GameSession(AsciiGame.setup(">@.#\n...*"));
        session.steer(0, RIGHT, now);
    }

    private void pass(long millis) {
        now += millis * MS;
        session.advance(now);
    }

    private int steps() {
        return session.game().steps();
    }
}
