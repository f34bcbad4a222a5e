package snakefx.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.ShortCode;
import snakefx.content.level.LevelReader;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Rng;
import snakefx.engine.state.Status;
import snakefx.testing.AsciiGame;
import snakefx.testing.ShortCodes;

class ReplayPropertiesTest {
    private static final int LAST_STEP = 300;

    @Provide
    Arbitrary<Setup> openBoards() {
        return Combinators.combine(
                        Arbitraries.of(Mode.class),
                        Arbitraries.of(6, 9, 17, 256, 257, 1000),
                        Arbitraries.of(5, 8, 15),
                        Arbitraries.integers().between(1, 9),
                        Arbitraries.integers().between(1, 99))
                .as((mode, width, height, speed, apples) -> Setup.of(mode)
                        .withSize(new Size(width, height))
                        .withSpeed(speed)
                        .withApples(apples));
    }

    @Provide
    Arbitrary<Setup> setups() {
        return Arbitraries.oneOf(
                openBoards(),
                Arbitraries.of(Mode.class)
                        .map(mode -> Setup.of(
                                mode, LevelReader.parse("; goal: 9\n" + "...#....\n........\n".repeat(3), ""))));
    }

    @Property(seed = "1")
    void anyGameReplaysToTheSameEnd(@ForAll("setups") Setup setup, @ForAll long seed) {
        Recording played = playOn(new Recording(setup, seed), LAST_STEP);

        Playback again = Playback.toEnd(played.replay());

        assertThat(again.differences()).isEmpty();
        assertSame(again.recording(), played);
    }

    @Property(seed = "2")
    void aGameContinuedAtAnyStepEndsAsAnUnbrokenOneDoes(
            @ForAll("setups") Setup setup, @ForAll long seed, @ForAll @IntRange(max = 80) int step) {
        Replay saved = playOn(new Recording(setup, seed), step).replay();

        Recording continued = playOn(Playback.toEnd(saved).recording(), LAST_STEP);

        assertSame(continued, playOn(new Recording(setup, seed), LAST_STEP));
    }

    @Property(seed = "4", tries = 10)
    void aSeekGivesTheGameAsItStoodAtThatStep(@ForAll long seed, @ForAll @IntRange(max = 1100) int step)
            throws InterruptedException {
        var run = new Recording(
                Setup.of(Mode.CLASSIC).withTwists(Set.of(Twists.byId("peaceful"), Twists.byId("living"))), seed);
        Replay replay = playOn(run, 1000).replay();
        Object expected = new Playback(replay).runTo(step).game().positionKey();
        ReplayIndex index = ReplayIndex.of(replay);

        assertThat(index.snapshots()).hasSize(5);
        assertThat(index.seek(step).positionKey()).isEqualTo(expected);
        assertThat(index.seek(step).positionKey()).as("a second time").isEqualTo(expected);
        assertThat(ReplayIndex.unchecked(replay).seek(step).positionKey()).isEqualTo(expected);
    }

    @Property(seed = "3")
    void aCodeSetsUpTheSameGameHoweverItIsTyped(@ForAll("openBoards") Setup setup, @ForAll long seed) {
        String code = ShortCodes.of(setup, seed);
        String typed = " "
                + code.toLowerCase().replace("-", "\u00A0 ").replace('0', 'o').replace('1', 'l') + "\n";

        assertThat(ShortCode.parse(code)).isEqualTo(setup.withSeed(seed));
        assertThat(ShortCode.parse(typed)).isEqualTo(setup.withSeed(seed));
    }

    private static void assertSame(Recording actual, Recording expected) {
        assertThat(actual.replay()).isEqualTo(expected.replay());
        assertThat(actual.splits()).isEqualTo(expected.splits());
        assertThat(AsciiGame.drawing(actual.game())).isEqualTo(AsciiGame.drawing(expected.game()));
    }

    /** Heads for an apple with some noise. The keys depend on the position alone, so a continued game gets the same. */
    private static Recording playOn(Recording run, int lastStep) {
        List<Direction> ways = Direction.ALL;
        while (run.game().status() == Status.PLAYING && run.game().steps() < lastStep) {
            Rng rng = Rng.stream(run.seed(), "keys", run.game().steps());
            Cell head = run.game().player().head();
            Cell apple = run.game().apples().stream().findFirst().orElse(head);
            Direction key = ways.get(rng.nextInt(4));
            for (int tries = 0; tries < 6 && head.towards(key, 1).distanceTo(apple) > head.distanceTo(apple); tries++) {
                key = ways.get(rng.nextInt(4));
            }
            run.game().steer(0, key);
            run.record(run.game().step());
        }
        return run;
    }
}
