package snakefx.net;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snakefx.common.Names;
import snakefx.common.Range;
import snakefx.common.UnknownIdException;
import snakefx.engine.Rules;
import snakefx.player.Lineup;
import snakefx.replay.Replay;
import snakefx.storage.format.Fields;
import snakefx.storage.format.LineupJson;
import snakefx.storage.format.ReplayFormat;

/**
 * A message from a host to a guest. {@code docs/protocol.md} describes each, by the names that it has here. Times are
 * milliseconds.
 */
sealed interface HostMessage {
    static Optional<HostMessage> read(String text, LevelMemory memory) {
        return Json.read(memory.complete(Json.parse(text)), HostMessage.class);
    }

    record Welcome(int seat, String token) implements HostMessage {
        public Welcome {
            new Range(0, Lineup.SEATS - 1).check(seat);
            token = Names.cut(token, 100);
        }
    }

    record Refused(
            String reason,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String code) implements HostMessage {}

    /** The line-up, with the fields that it has in the settings. */
    record Lobby(
            JsonNode options,
            JsonNode kind,
            JsonNode roundsToWin,
            JsonNode seats,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean keepsSize)
            implements HostMessage {
        static Lobby of(Lineup lineup) {
            ObjectNode json = JsonNodeFactory.instance.objectNode();
            LineupJson.write(lineup, json);
            return new Lobby(
                    json.get("options"),
                    json.get("kind"),
                    json.get("roundsToWin"),
                    json.get("seats"),
                    lineup.keepsSize());
        }
    }

    /** A round as far as it has been played. A guest that comes back gets one for each round so far. */
    record Round(int round, JsonNode replay) implements HostMessage {
        static Round of(int round, Replay soFar) {
            ObjectNode json = JsonNodeFactory.instance.objectNode();
            new ReplayFormat().write(soFar, json);
            return new Round(round, json);
        }

        Replay soFar() {
            var json = new Fields(replay);
            if (json.longInteger("rulesVersion") > Rules.VERSION) {
                throw new UnknownIdException("rules " + json.longInteger("rulesVersion"), List.of());
            }
            return new ReplayFormat().read(json);
        }
    }

    /**
     * A step that the host has taken, or the state in which a guest finds a round.
     *
     * @param taken the letters of the keys that acted for each seat in the step
     * @param queued the letters of the turns that each seat has waiting
     * @param away the seats that a bot holds for a person
     * @param next the host's time at which the next step is due
     * @param heard the id of this guest's last turn that the host has used
     */
    record Step(
            int round,
            int step,
            List<String> taken,
            List<String> queued,
            List<Integer> away,
            String digest,
            long next,
            int heard)
            implements HostMessage {}

    /** Answers a guest's question with the time at which it arrived. */
    record Clock(long guest, long host) implements HostMessage {}

    record End(@JsonSetter(nulls = Nulls.SET) @Nullable Integer winner) implements HostMessage {}
}
