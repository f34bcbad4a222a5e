package snakefx.storage;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import snakefx.engine.Rules;
import snakefx.engine.Status;
import snakefx.mode.Ids;
import snakefx.mode.Setup;
import snakefx.run.Replay;
import snakefx.run.Turns;

/** A replay. */
final class ReplayFormat implements Format<Replay> {
    @Override
    public int version() {
        return 1;
    }

    @Override
    public boolean newer(Fields json) {
        return json.longInteger("rulesVersion") > Rules.VERSION;
    }

    @Override
    public Replay read(Fields json) {
        if (json.longInteger("rulesVersion") < 1) {
            throw new IllegalArgumentException("'rulesVersion' is below 1");
        }
        long steps = json.longInteger("steps");
        if (steps < 0 || steps > Replay.MOST_STEPS) {
            throw new IllegalArgumentException("it claims " + steps + " steps, and the limit is 10,000,000");
        }
        List<String> turns = json.texts("turns");
        if (turns.size() != 1) {
            throw new IllegalArgumentException("'turns' must list one snake");
        }
        long seed = json.longInteger("seed");
        Setup options = SetupJson.read(json.object("rules"));
        Setup setup = json.optional("seedGiven", json::flag).orElse(false) ? options.withSeed(seed) : options;
        var end = new Replay.End(
                json.constant("status", Status.class), (int) steps, json.integer("score"), json.text("digest"));
        return new Replay(setup.onDay(json.optional("day", json::day)), seed, new Turns(turns.get(0)), end);
    }

    @Override
    public void write(Replay replay, ObjectNode json) {
        json.put("rulesVersion", Rules.VERSION)
                .put("seed", replay.seed())
                .put("seedGiven", replay.setup().seed().isPresent())
                .put("status", Ids.of(replay.end().status()))
                .put("steps", replay.end().steps())
                .put("score", replay.end().score())
                .put("digest", replay.end().digest());
        replay.setup().day().ifPresent(day -> json.put("day", day.toString()));
        SetupJson.write(replay.setup(), json.putObject("rules"));
        json.putArray("turns").add(replay.turns().text());
    }
}
