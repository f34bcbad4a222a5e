package snakefx.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import snakefx.bot.Autopilot;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;
import snakefx.session.Seats;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;
import snakefx.text.Words;

class RunCodeTest {
    private static final Replay RUN = played(Setup.of(Mode.CLASSIC).withSeed(7), 60);
    private static final String MESSAGE =
            Words.ENGLISH.phrases().message(RUN, "").orElseThrow();

    @Test
    void aRunOf60ApplesAnd250TurnsFitsIn500Characters() {
        var random = new Random(1);
        String turns = IntStream.range(0, 250)
                .mapToObj(turn -> (1 + random.nextInt(15))
                        + (turn % 2 == 0 ? "UD" : "LR")
                                .substring(random.nextInt(2))
                                .substring(0, 1))
                .collect(Collectors.joining());
        var worstCase = new Replay(RUN.setup(), random.nextLong(), List.of(new Turns(turns)), RUN.end());

        assertThat(MESSAGE).startsWith("Snake, Classic: 60 points.").hasSizeLessThanOrEqualTo(500);
        assertThat(Words.ENGLISH.phrases().message(worstCase, "").orElseThrow()).hasSizeLessThanOrEqualTo(500);
    }

    @Test
    void aCodeIsFoundAnywhereAndItsScoreIsTheOneThatItPlaysOutTo() {
        String wrapped = MESSAGE.replace("60 points", "999 points").replaceAll("([A-Za-z0-9+/]{70})", "$1\r\n");

        assertThat(Challenge.parse("Look!\n```" + wrapped + " see you later").ghost())
                .contains(RUN);
        assertThat(Challenge.parse("try 042H-03G1-0000-0000-0002-NGFT."))
                .isEqualTo(Challenge.of(Setup.of(Mode.CLASSIC).withSeed(42).withRulesVersion(1)));
    }

    @Test
    void aCodeHoldsALevelFromAFileARivalAndLongGaps() {
        Setup race = AsciiGame.setup("; name: Zoë\n; rival: medium\n; goal: 3\n; twists: ice\n" + ">>@"
                        + (".".repeat(150) + "\n").repeat(7))
                .withSpeed(2);
        Replay run = played(race, 3);

        assertThat(Challenge.parse(RunCode.of(run, "").orElseThrow()).ghost()).contains(run);
    }

    @ParameterizedTest
    @CsvFileSource(resources = {"/fixtures/format-1-codes/codes.csv", "/fixtures/format-2-codes/codes.csv"})
    void aCodeOfEachFormatPlaysAsItDid(String digest, String code) {
        assertThat(Challenge.parse(code).ghost().orElseThrow().end().digest()).isEqualTo(digest);
    }

    @Test
    void aLevelThatShipsIsGivenByItsIdAndATooLongRunLeavesItsGame() {
        Setup maze = Mazes.ECLIPSE.setup();
        var endless = new Replay(
                maze, maze.drawSeed(), List.of(), new Replay.End(Status.PLAYING, 100_001, 0, OptionalInt.empty(), ""));
        Replay free =
                played(Setup.of(Mode.WRAP, maze.level().orElseThrow().bare()).withSeed(3), 1);

        assertThat(RunCode.of(endless, "").orElseThrow()).hasSizeLessThan(140);
        assertThat(Challenge.parse(RunCode.of(endless, "").orElseThrow())).isEqualTo(Challenge.of(maze));
        assertThat(Challenge.parse(RunCode.of(free, "").orElseThrow()).ghost()).contains(free);
    }

    @Test
    void aCutOrHugeTextIsRefusedWithItsCause() {
        assertThatThrownBy(() -> Challenge.parse(MESSAGE.substring(0, MESSAGE.length() - 8)))
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> Challenge.parse(MESSAGE + " ".repeat(1_000_000)))
                .hasMessageContaining("1,000,000 characters");
        assertThatThrownBy(() -> Challenge.parse(codeOf(new byte[50 << 20]))).hasMessageContaining("more than 3 MB");
    }

    @Property(seed = "1", tries = 500)
    void aDamagedMessageGivesItsRunOrARefusal(@ForAll long seed) {
        var random = new Random(seed);
        int at = random.nextInt(MESSAGE.length() - 3);
        String damaged = new StringBuilder(MESSAGE)
                .replace(at, at + random.nextInt(3), String.valueOf((char) random.nextInt(200)))
                .toString();

        try {
            assertThat(Challenge.parse(damaged).ghost()).contains(RUN);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageFindingMatch("cut off|no code|characters|mistyped");
        }
    }

    /** A forger can give any bytes a valid checksum. */
    @Property(seed = "2", tries = 300)
    void forgedBytesGiveARunOrARefusal(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        String digits = RunCode.of(RUN, "").orElseThrow().substring("snakefx:".length());
        byte[] bytes = new InflaterInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(digits)))
                .readAllBytes();
        bytes[random.nextInt(random.nextBoolean() ? 36 : bytes.length)] = (byte) random.nextInt();

        try {
            assertThat(Playback.toEnd(Challenge.parse(codeOf(bytes)).ghost().orElse(RUN))
                            .differences())
                    .isEmpty();
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    private static String codeOf(byte[] bytes) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        }
        packed.write(new byte[3]);
        return "snakefx:" + Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static Replay played(Setup setup, int apples) {
        var run = new Recording(setup, setup.drawSeed());
        List<TurnSource> seats = Seats.of(new Autopilot(run.game()), setup, run.game(), 1);
        while (run.game().status() == Status.PLAYING && run.game().player().applesEaten() < apples) {
            run.record(run.game().step(seats));
        }
        return run.replay();
    }
}
