package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.OptionalInt;
import snakefx.common.Message;
import snakefx.common.Range;
import snakefx.common.RefusalException;
import snakefx.content.MatchSetup;
import snakefx.content.Setup;
import snakefx.engine.state.Status;
import snakefx.replay.Replay;
import snakefx.replay.Turns;

/** The format of the replay of a run, or of one round. */
public final class ReplayFormat implements ReplayBasedFormat<Replay> {
    @Override
    public Replay read(Fields json) {
        if (json.longInteger("rulesVersion") < 1) {
            throw new RefusalException("field.below", "rulesVersion", 1);
        }
        long steps = json.longInteger("steps");
        if (steps < 0 || steps > Replay.MAX_STEPS) {
            throw new RefusalException("steps", steps, Message.of("number", Replay.MAX_STEPS));
        }
        long seed = json.longInteger("seed");
        Setup options = SetupJson.read(json.object("rules"), json.integer("rulesVersion"));
        Setup setup = json.optional("seedGiven", json::flag).orElse(false) ? options.withSeed(seed) : options;
        List<Turns> turns = json.texts("turns").stream().map(Turns::new).toList();
        if (turns.size() != setup.snakes()) {
            throw new RefusalException("replay.snakes");
        }
        Status status = json.choice("status", List.of(Status.values()));
        OptionalInt winner = status == Status.WON
                ? OptionalInt.of(new Range(0, setup.snakes() - 1)
                        .check(json.optional("winner", json::integer).orElse(0)))
                : OptionalInt.empty();
        var end = new Replay.End(
                status, (int) steps, json.integer("score"), winner, json.text("digest"), places(json, setup, status));
        return new Replay(json.optional("day", json::day).map(setup::onDay).orElse(setup), seed, turns, end);
    }

    @Override
    public void write(Replay replay, ObjectNode json) {
        json.put("rulesVersion", replay.setup().rulesVersion())
                .put("seed", replay.seed())
                .put("seedGiven", replay.setup().seed().isPresent())
                .put("status", replay.end().status().id())
                .put("steps", replay.end().steps())
                .put("score", replay.end().score())
                .put("digest", replay.end().digest());
        replay.setup().kind().day().ifPresent(day -> json.put("day", day.toString()));
        SetupJson.write(replay.setup(), json.putObject("rules"));
        replay.turns().forEach(turns -> json.withArrayProperty("turns").add(turns.text()));
        replay.end().winner().ifPresent(snake -> json.put("winner", snake));
        replay.end().places().forEach(place -> json.withArrayProperty("places").add(place));
    }

    private static List<Integer> places(Fields json, Setup setup, Status status) {
        if (status == Status.PLAYING || setup.match().filter(MatchSetup::isCup).isEmpty()) {
            return List.of();
        }
        var seats = new Range(1, setup.kind().players().size());
        List<Integer> places = json.integers("places");
        if (places.size() != seats.max() || !places.stream().allMatch(seats::contains)) {
            throw new RefusalException("field.wrong", "places");
        }
        return places;
    }
}
