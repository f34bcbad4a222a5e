package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import snakefx.common.RefusalException;
import snakefx.replay.Replay;

/**
 * A run that was under way when it was last saved.
 *
 * @param entered whether the score book has it as it stands here. After a crash it does not
 * @param isPassedOver whether the player has turned to another run since, so that home no longer offers this one
 */
public record UnfinishedRun(Replay replay, Instant saved, boolean entered, boolean isPassedOver) {
    public UnfinishedRun(Replay replay, Instant saved, boolean entered) {
        this(replay, saved, entered, false);
    }

    /** The format of an unfinished run: a replay with a few more fields. */
    public static final class Json implements ReplayBasedFormat<UnfinishedRun> {
        private final ReplayFormat replays = new ReplayFormat();

        @Override
        public UnfinishedRun read(Fields json) {
            Replay replay = replays.read(json);
            if (replay.setup().match().isPresent()) {
                throw new RefusalException("replay.match");
            }
            return new UnfinishedRun(
                    replay,
                    json.instant("saved"),
                    json.flag("entered"),
                    json.lenient("passedOver", json::flag).orElse(false));
        }

        @Override
        public void write(UnfinishedRun run, ObjectNode json) {
            replays.write(run.replay(), json);
            json.put("saved", run.saved().toString())
                    .put("entered", run.entered())
                    .put("passedOver", run.isPassedOver());
        }
    }
}
