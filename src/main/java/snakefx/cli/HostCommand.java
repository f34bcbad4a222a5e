package snakefx.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import snakefx.common.Ids;
import snakefx.common.Range;
import snakefx.content.MatchSetup;
import snakefx.content.goal.Rival;
import snakefx.content.match.MatchKind;
import snakefx.net.Host;
import snakefx.net.Invitation;
import snakefx.net.Lobby;
import snakefx.net.LocalAddresses;
import snakefx.net.socket.Endpoint;
import snakefx.player.Lineup;
import snakefx.session.MatchSession;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

@Command(name = "host", description = "Hosts a match with no window, and prints its invitation.")
final class HostCommand implements Callable<Integer> {
    private static final Range SEATS = new Range(0, Lineup.SEATS);
    private static final Range PORTS = new Range(0, 65_535);

    /** After the match, the guests get this long to read its end and to hang up. */
    private static final long TIME_TO_LEAVE = TimeUnit.SECONDS.toNanos(1);

    private final PrintWriter out;
    private final LongSupplier nanos;

    @Spec
    private CommandSpec command;

    @Mixin
    private GameOptions game;

    @Mixin
    private NetworkMatch played;

    @Option(
            names = "--match",
            paramLabel = "KIND",
            order = 10,
            description = "last (the default), feast, trails, flood, arena or cup.")
    private String kind = MatchKind.LAST.id();

    @Option(names = "--guests", paramLabel = "N", order = 11, required = true, description = "The guests to wait for.")
    private int guests;

    @Option(names = "--bots", paramLabel = "N", order = 12, description = "The bots that play too. Default: none.")
    private int bots;

    @Option(
            names = "--rounds",
            paramLabel = "1..10",
            order = 13,
            description = "The rounds to win, by default 3, or those of a cup, by default 5.")
    private @Nullable Integer rounds;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            order = 14,
            description = "An address of this computer. Default: one of a private network.")
    private @Nullable InetAddress bind;

    @Option(names = "--port", paramLabel = "N", order = 15, description = "0 takes any free port. Default: 47474.")
    private int port = Invitation.USUAL_PORT;

    HostCommand(PrintWriter out, LongSupplier nanos) {
        this.out = out;
        this.nanos = nanos;
    }

    @Override
    public Integer call() throws Failure, StorageException {
        played.prepare(game.levelFile());
        Host host = open(lineup());
        MatchSession match;
        try {
            host.setMostGuests(guests);
            out.println(host.invitation());
            out.flush();
            NetworkMatch.runUntil(() -> host.guestCount() == guests, host::advance);
            match = host.start();
            NetworkMatch.runUntil(() -> match.match().isOver(), () -> {
                host.advance();
                played.update(match.match());
            });
            long endedAt = nanos.getAsLong();
            NetworkMatch.runUntil(
                    () -> host.guestCount() == 0 || nanos.getAsLong() - endedAt > TIME_TO_LEAVE, host::advance);
        } finally {
            host.close();
        }
        out.println(Words.ENGLISH.phrases().outcome(match.match()));
        played.save();
        return ExitCode.OK;
    }

    /** Returns the line-up with its bots, behind the seats that the guests will take. */
    private Lineup lineup() throws Failure {
        Flags.parse(command, "--guests", () -> SEATS.check(guests));
        Flags.parse(command, "--bots", () -> SEATS.check(bots));
        if (guests + bots < MatchSetup.PLAYERS.min() || guests + bots > Lineup.SEATS) {
            throw new ParameterException(
                    command.commandLine(), "--guests and --bots must add up to a number from 2 to " + Lineup.SEATS);
        }
        MatchKind chosen = Flags.parse(command, "--match", () -> Ids.parse(MatchKind.values(), kind));
        var lineup = new Lineup(
                game.setup(),
                chosen,
                Flags.parse(
                        command,
                        "--rounds",
                        () -> MatchSetup.ROUNDS_TO_WIN.check(rounds == null ? chosen.usualRounds() : rounds)),
                List.of(),
                game.hasSize());
        // A trial round also loads the boards and the rules, which guests would otherwise wait for without a word.
        Flags.parse(
                command,
                "--match",
                () -> MatchSession.hosted(withBots(lineup, 0).setup()));
        return withBots(lineup, guests);
    }

    private Lineup withBots(Lineup lineup, int fromSeat) {
        return fromSeat == guests + bots ? lineup : withBots(lineup.withBot(fromSeat, Rival.MEDIUM), fromSeat + 1);
    }

    private Host open(Lineup lineup) throws Failure {
        Flags.parse(command, "--port", () -> PORTS.check(port));
        InetAddress address = bind == null ? LocalAddresses.list().get(0) : bind;
        if (address.isAnyLocalAddress()) {
            throw new ParameterException(command.commandLine(), "--bind: an invitation needs one address, not all");
        }
        try {
            return Host.open(Endpoint.prepare(address), port, new Lobby(lineup), nanos);
        } catch (IOException e) {
            throw new Failure(
                    Words.ENGLISH.format("net.cannot-open", address.getHostAddress() + ":" + port, e.getMessage()));
        }
    }
}
