package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import snakefx.replay.Match;

/** A match, and when it ended. */
public record PlayedMatch(Match match, Instant date) {

    /** The format of a played match: a replay with one more field, the date. */
    public static final class Json implements ReplayBasedFormat<PlayedMatch> {
        private final RoundsFormat rounds = new RoundsFormat();

        @Override
        public PlayedMatch read(Fields json) {
            return new PlayedMatch(new Match(rounds.read(json)), json.instant("saved"));
        }

        @Override
        public void write(PlayedMatch played, ObjectNode json) {
            rounds.write(played.match().rounds(), json);
            json.put("saved", played.date().toString());
        }
    }
}
