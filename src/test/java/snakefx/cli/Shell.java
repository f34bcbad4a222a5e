package snakefx.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import snakefx.content.expedition.Departure;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.net.Guest;
import snakefx.net.Invitation;
import snakefx.player.ExpeditionBook;
import snakefx.replay.Challenge;
import snakefx.replay.Replay;
import snakefx.storage.DataFolder;

/** Runs commands, and notes what they would have opened a window on. */
final class Shell implements Frontend {

    final List<Object> opened = new ArrayList<>();

    record Result(int code, String out, String err) {
        JsonNode json() throws JsonProcessingException {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        }
    }

    Result run(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Stream.of(args).map(Object::toString).toArray(String[]::new);
        int code = Cli.run(words, this, new PrintWriter(out), new PrintWriter(err), System::nanoTime);
        return new Result(code, out.toString().replace("\r", ""), err.toString().replace("\r", ""));
    }

    @Override
    public void home(DataFolder folder) {
        opened.add(folder.root());
    }

    @Override
    public void life(DataFolder folder, Optional<Pattern> pattern, Optional<Rule> rule) {
        pattern.ifPresent(opened::add);
        rule.ifPresent(opened::add);
    }

    @Override
    public void terminal(DataFolder folder, Optional<Challenge> challenge) {
        challenge.ifPresent(this::open);
    }

    @Override
    public void watch(DataFolder folder, List<Replay> rounds) {
        opened.addAll(rounds);
    }

    @Override
    public void play(DataFolder folder, Optional<Challenge> challenge) {
        opened.add(folder.root());
        challenge.ifPresent(this::open);
    }

    @Override
    public Guest join(DataFolder folder, Invitation invitation, Optional<String> name) throws Failure {
        opened.add(invitation);
        throw new Failure("no window");
    }

    private void open(Challenge challenge) {
        opened.add(challenge.setup());
        challenge.ghost().ifPresent(opened::add);
    }

    @Override
    public void expedition(DataFolder folder, Function<ExpeditionBook, Departure> departure) {
        opened.add(departure.apply(ExpeditionBook.EMPTY));
    }
}
