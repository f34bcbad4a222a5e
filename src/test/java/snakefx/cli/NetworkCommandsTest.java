package snakefx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.Main;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.net.Guest;
import snakefx.net.Invitation;
import snakefx.storage.ReplayFiles;
import snakefx.testing.Jvm;

/** Runs {@code host} and {@code join} on threads of their own, over the loopback address. */
@Timeout(60)
class NetworkCommandsTest {
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @TempDir
    Path folder;

    @AfterEach
    void endThreads() {
        threads.shutdownNow();
    }

    @Test
    void aHostAndTwoGuestsPrintOneWinnerAndRecordOneMatch() throws Exception {
        var out = new PipedWriter();
        var lines = new BufferedReader(new PipedReader(out));
        String options =
                "--match trails --mode pocket --speed 9 --guests 2 --bots 1 --rounds 1 --bind 127.0.0.1 --port 0";
        String[] args = Stream.concat(
                        Stream.of("host", "--record=" + folder.resolve("host")), Stream.of(options.split(" ")))
                .toArray(String[]::new);
        Future<Integer> host = threads.submit(
                () -> Cli.run(args, new Shell(), new PrintWriter(out), new PrintWriter(out), System::nanoTime));

        String invitation = lines.readLine();
        assertThat(invitation).matches("127\\.0\\.0\\.1:\\d+/[A-Z2-9]{4}-[A-Z2-9]{4}");
        Shell.Result refused = new Shell().run("join", invitation.replaceFirst("/.*", "/1111-1111"), "--bot", "easy");
        List<Future<Shell.Result>> guests = Stream.of("Ada", "Bo")
                .map(name -> threads.submit(() -> new Shell()
                        .run("join", invitation, "--bot", "easy", "--name", name, "--record", folder.resolve(name))))
                .toList();
        String outcome = lines.readLine();

        assertThat(refused.code()).isEqualTo(1);
        assertThat(refused.err()).contains("The secret is wrong");
        assertThat(host.get()).isZero();
        assertThat(outcome).endsWith("wins the match");
        for (Future<Shell.Result> guest : guests) {
            assertThat(guest.get()).isEqualTo(new Shell.Result(0, outcome + "\n", ""));
        }
        assertThat(folder.resolve("Ada"))
                .hasSameTextualContentAs(folder.resolve("host"))
                .hasSameTextualContentAs(folder.resolve("Bo"));
        assertThat(new Shell().run("verify", folder.resolve("Ada")).code()).isZero();
        assertThat(new Shell().run("join", invitation, "--bot", "easy").err()).contains("Nobody answers at 127.0.0.1");
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (var other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Shell.Result result =
                    new Shell().run("host", "--guests", 2, "--bind", "127.0.0.1", "--port", other.getLocalPort());

            assertThat(result.code()).isEqualTo(1);
            assertThat(result.err()).contains("cannot be opened on 127.0.0.1:" + other.getLocalPort());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            host --guests 1                           | must add up to a number from 2 to 8
            host --guests 7 --bots 2                  | must add up to a number from 2 to 8
            host --guests 2 --match tag               | --match
            host --guests 2 --rounds 0                | --rounds
            host --guests 2 --twist peaceful          | peaceful is for one player
            host --guests 2 --port 70000              | --port
            join K7QM-2X9D                            | That is no invitation
            join 127.0.0.1:1/K7QM-2X9D --bot friend   | --bot
            """)
    void aBadCommandLineIsExit2(String line, String cause) {
        Shell.Result result = new Shell().run((Object[]) line.split(" "));

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aHostThatIsToldToEndRecordsTheRoundsSoFar() throws Exception {
        Path file = folder.resolve("match.json");
        String options =
                "host --match trails --mode pocket --speed 9 --guests 1 --bots 1 --rounds 10 --bind 127.0.0.1 --port 0";
        Process host = Jvm.running(
                        Main.class,
                        Stream.concat(Stream.of(options.split(" ")), Stream.of("--record", file))
                                .toArray())
                .start();
        try {
            Guest guest = Guest.join(
                    Invitation.find(host.inputReader().readLine()).orElseThrow(),
                    new Player("Ada", Skin.BLUEBELL, Rival.FRIEND),
                    "",
                    System::nanoTime);
            NetworkMatch.runUntil(
                    () -> guest.failure().isPresent()
                            || guest.match().filter(match -> match.round() == 2).isPresent(),
                    guest::advance);
        } finally {
            host.destroy();
        }
        host.waitFor();

        assertThat(ReplayFiles.read(file)).hasSize(1);
    }
}
