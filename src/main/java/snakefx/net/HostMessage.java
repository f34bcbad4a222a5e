package snakefx.net;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import snakefx.common.Range;
import snakefx.common.UnknownIdException;
import snakefx.engine.Rules;
import snakefx.engine.grid.Direction;
import snakefx.player.Lineup;
import snakefx.player.Names;
import snakefx.replay.Replay;
import snakefx.storage.format.Fields;
import snakefx.storage.format.LineupJson;
import snakefx.storage.format.ReplayFormat;

/** A message from a host to a guest. {@code docs/protocol.md} describes each. Times are milliseconds. */
sealed interface HostMessage {
    ObjectNode json();

    default String text() {
        return json().toString();
    }

    /**
     * Reads a message. The result is empty for a type that this version does not know.
     *
     * @throws IllegalArgumentException if it is no message, or a known one with a bad field
     */
    static Optional<HostMessage> read(String text, LevelMemory memory) {
        Fields json = memory.complete(Json.parse(text));
        return Optional.ofNullable(
                switch (json.text("type")) {
                    case "welcome" ->
                        new Welcome(
                                new Range(0, Lineup.SEATS - 1).check(json.integer("seat")),
                                Names.cut(json.text("token"), 100));
                    case "refused" ->
                        new Refused(json.lenient("code", json::text).orElse(""), Names.cut(json.text("reason"), 200));
                    case "lobby" -> new Lobby(LineupJson.read(json, memory::options));
                    case "round" -> new Round(json.integer("round"), replay(json.object("replay")));
                    case "step" ->
                        new Step(
                                json.integer("round"),
                                json.integer("step"),
                                turns(json, "taken"),
                                turns(json, "queued"),
                                json.texts("away").stream()
                                        .map(Integer::valueOf)
                                        .toList(),
                                json.text("digest"),
                                json.longInteger("next"),
                                json.integer("heard"));
                    case "clock" -> new Clock(json.longInteger("guest"), json.longInteger("host"));
                    case "end" -> new End(json.optional("winner", json::integer));
                    default -> null;
                });
    }

    private static Replay replay(Fields json) {
        if (json.longInteger("rulesVersion") > Rules.VERSION) {
            throw new UnknownIdException("rules " + json.longInteger("rulesVersion"), List.of());
        }
        return new ReplayFormat().read(json);
    }

    private static List<List<Direction>> turns(Fields json, String name) {
        return json.texts(name).stream().map(Direction::ofLetters).toList();
    }

    record Welcome(int seat, String token) implements HostMessage {
        @Override
        public ObjectNode json() {
            return Json.message("welcome").put("seat", seat).put("token", token);
        }
    }

    record Refused(String code, String reason) implements HostMessage {
        @Override
        public ObjectNode json() {
            return Json.message("refused").put("reason", reason).put("code", code);
        }
    }

    record Lobby(Lineup lineup) implements HostMessage {
        @Override
        public ObjectNode json() {
            ObjectNode json = Json.message("lobby");
            LineupJson.write(lineup, json);
            return json;
        }
    }

    /** A round as far as it has been played. A guest that comes back gets one for each round so far. */
    record Round(int round, Replay replay) implements HostMessage {
        @Override
        public ObjectNode json() {
            ObjectNode json = Json.message("round").put("round", round);
            new ReplayFormat().write(replay, json.putObject("replay"));
            return json;
        }
    }

    /**
     * A step that the host has taken, or the state in which a guest finds a round.
     *
     * @param taken the turn that each seat took in the step, if any
     * @param queued the turns that each seat has waiting
     * @param away the seats that a bot holds for a person
     * @param next the host's time at which the next step is due
     * @param heard the id of this guest's last turn that the host has used
     */
    record Step(
            int round,
            int step,
            List<List<Direction>> taken,
            List<List<Direction>> queued,
            List<Integer> away,
            String digest,
            long next,
            int heard)
            implements HostMessage {
        @Override
        public ObjectNode json() {
            ObjectNode json = Json.message("step").put("round", round).put("step", step);
            taken.stream().map(Direction::letters).forEach(json.putArray("taken")::add);
            queued.stream().map(Direction::letters).forEach(json.putArray("queued")::add);
            away.forEach(json.putArray("away")::add);
            return json.put("digest", digest).put("next", next).put("heard", heard);
        }
    }

    /** Answers a guest's question with the time at which it arrived. */
    record Clock(long guest, long host) implements HostMessage {
        @Override
        public ObjectNode json() {
            return Json.message("clock").put("guest", guest).put("host", host);
        }
    }

    record End(Optional<Integer> winner) implements HostMessage {
        @Override
        public ObjectNode json() {
            return Json.message("end").put("winner", winner.orElse(null));
        }
    }
}
