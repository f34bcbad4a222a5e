package snakefx.cli;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import snakefx.common.Ids;
import snakefx.common.Names;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.net.Guest;
import snakefx.net.GuestMatch;
import snakefx.net.Invitation;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

@Command(name = "join", description = "Joins a match at another computer, in the window or as a bot.")
final class JoinCommand implements Callable<Integer> {
    private final Frontend frontend;
    private final Supplier<DataFolder> folder;
    private final PrintWriter out;
    private final LongSupplier nanos;

    @Spec
    private CommandSpec command;

    @Mixin
    private NetworkMatch played;

    @Parameters(paramLabel = "INVITATION", description = "The address, the port and the letters that the host shows.")
    private String text = "";

    @Option(names = "--name", paramLabel = "NAME", order = 1, description = "The name that the others see.")
    private @Nullable String name;

    @Option(
            names = "--bot",
            paramLabel = "LEVEL",
            order = 2,
            description = "Let an easy, medium or hard bot play, with no window.")
    private @Nullable String bot;

    JoinCommand(Frontend frontend, Supplier<DataFolder> folder, PrintWriter out, LongSupplier nanos) {
        this.frontend = frontend;
        this.folder = folder;
        this.out = out;
        this.nanos = nanos;
    }

    @Override
    public Integer call() throws Failure, StorageException {
        Invitation invitation = Invitation.find(text)
                .orElseThrow(
                        () -> new ParameterException(command.commandLine(), Words.ENGLISH.get("join.no-invitation")));
        Optional<String> cleanName = Optional.ofNullable(name).map(Names::cleaned);
        Optional<Rival> level =
                Optional.ofNullable(bot).map(id -> Flags.parse(command, "--bot", () -> Ids.parse(Rival.BOTS, id)));
        played.prepare(null);
        Guest guest = level.isPresent()
                ? playAsABot(invitation, cleanName.orElse(""), level.get())
                : frontend.join(folder.get(), invitation, cleanName);
        guest.match().ifPresent(match -> played.update(match.played()));
        played.save();
        Optional<GuestMatch> ended = guest.match().filter(GuestMatch::isEnded);
        if (ended.isEmpty() && guest.failure().isPresent()) {
            throw new Failure(Words.ENGLISH.format(guest.failure().get()));
        }
        ended.ifPresent(match -> out.println(Words.ENGLISH.phrases().outcome(match.match())));
        return ExitCode.OK;
    }

    private Guest playAsABot(Invitation invitation, String botName, Rival level) {
        Guest guest = Guest.join(invitation, new Player(botName, Skin.FREE.get(0), Rival.FRIEND), "", nanos);
        NetworkMatch.runUntil(
                () -> guest.failure().isPresent()
                        || guest.match().filter(GuestMatch::isEnded).isPresent(),
                () -> {
                    guest.match().ifPresent(match -> match.letBotPlay(level));
                    guest.advance();
                    guest.match().ifPresent(match -> played.update(match.match()));
                });
        guest.close();
        return guest;
    }
}
