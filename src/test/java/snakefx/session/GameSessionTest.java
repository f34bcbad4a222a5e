package snakefx.session;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.grid.Direction.DOWN;
import static snakefx.engine.grid.Direction.LEFT;
import static snakefx.engine.grid.Direction.RIGHT;
import static snakefx.engine.grid.Direction.UP;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.bot.Steering;
import snakefx.content.Daily;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.replay.Ending;
import snakefx.testing.AsciiGame;

class GameSessionTest {
    private static final long MS = 1_000_000;

    private GameSession session = new Run(Setup.of(Mode.WRAP).withSeed(1)).session();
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
        session = new Run(Setup.of(Mode.WRAP).withSpeed(9).withSeed(1)).session();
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
        session = new Run(AsciiGame.setup(">@.#\n...*")).session();
        session.steer(0, RIGHT, now);
    }

    private void pass(long millis) {
        now += millis * MS;
        session.advance(now);
    }

    private int steps() {
        return session.game().steps();
    }

    @Test
    void aSeatThatIsNotReadyHoldsTheGameAndTheTimeIsNotMadeUp() {
        var ready = new AtomicBoolean();
        watch(new Steering() {
            @Override
            public Optional<Direction> turn(GameView game) {
                return Optional.empty();
            }

            @Override
            public boolean isReady(GameView game) {
                return ready.get();
            }
        });

        pass(200);
        pass(200);
        assertThat(steps()).isZero();
        ready.set(true);
        pass(0);
        assertThat(steps()).isEqualTo(1);
    }

    @Test
    void aWatchedGameTakesAsManyStepsInAFrameAsItsSpeedAsksFor() {
        watch(game -> List.of());
        session.setSpeed(16);

        pass(135);

        assertThat(steps()).isEqualTo(1 + 16);
    }

    @Test
    void anEarlierDaysChallengeIsPlayedAgainAsAnOrdinaryRun() {
        LocalDate day = LocalDate.of(2026, 3, 14);
        var run = new Run(Daily.setup(day));

        assertThat(run.again(day).setup().kind().day()).contains(day);
        assertThat(run.again(day.plusDays(1)).setup()).isEqualTo(run.setup().alone());
    }

    private void watch(TurnSource source) {
        session = new GameSession(new Game(Setup.of(Mode.WRAP).rules(), 1), List.of(source));
        session.togglePause(now, false);
    }
}
