package snakefx.ui.screen.home;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.function.LongSupplier;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelReader;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Tempo;
import snakefx.ui.screen.FrameLoop;
import snakefx.ui.screen.autopilot.Demo;

/** The board beside the home menu. The autopilot plays it while somebody is there to see it. */
final class HomeBoard {
    private static final long ATTENTION = MILLISECONDS.toNanos(60_000);

    /** The snake holds its S for a moment, which also keeps its planning out of the way of the first frame. */
    private static final long POSE = MILLISECONDS.toNanos(900);

    /** The snake lies along the autopilot's streets. */
    private static final String PICTURE = """
            ............
            ............
            ..>>>>@..*..
            ..^.........
            ..^.........
            ..^<<<<<<...
            ........^...
            ........^...
            ........^...
            ........^...
            ..>>>>>>^...
            ............
            """;

    private final BoardView view;
    private final FrameLoop loop;
    private final Tempo tempo = new Tempo(List.of(1.0));
    private Demo demo = newDemo();
    private final long startsAt;
    private long restsAt;

    HomeBoard(BoardView view, LongSupplier nanos) {
        this.view = view;
        this.loop = new FrameLoop(nanos, this::frame);
        tempo.skipTo(loop.now());
        restsAt = loop.now();
        startsAt = loop.now() + POSE;
    }

    void draw() {
        view.show(demo.game().board(), demo.frame(view.motionStyle(), loop.now()));
    }

    /** Plays on for a minute from now. */
    void wake() {
        if (loop.now() - restsAt >= 0) {
            tempo.skipTo(loop.now());
        }
        restsAt = loop.now() + ATTENTION;
        loop.start();
    }

    void rest() {
        restsAt = loop.now();
        loop.stop();
    }

    void close() {
        rest();
        demo.close();
    }

    private boolean frame(long now) {
        if (now - restsAt >= 0 || !view.motionStyle().lively()) {
            return false;
        }
        if (demo.finished()) {
            demo = newDemo();
        }
        if (now - startsAt < 0) {
            tempo.skipTo(now);
        } else {
            demo.advance(now);
            draw();
        }
        return true;
    }

    private Demo newDemo() {
        return new Demo(Setup.of(Mode.CLASSIC, LevelReader.parse(PICTURE, "")), tempo, sound -> {});
    }
}
