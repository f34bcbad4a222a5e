package snakefx.storage.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.RefusalException;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Match;
import snakefx.replay.Replay;

/**
 * The format of a replay file, which holds one run, the rounds of a match or an {@link ExpeditionFormat expedition}.
 * The last round of a match is at the top level, and the earlier rounds are nested in it.
 */
public final class RoundsFormat implements ReplayBasedFormat<List<Replay>> {
    private static final String EARLIER = "earlierRounds";

    private final ReplayFormat replays = new ReplayFormat();
    private final ExpeditionFormat expeditions = new ExpeditionFormat();

    @Override
    public List<Replay> read(Fields json) {
        if (json.node().has(ExpeditionFormat.EXPEDITION)) {
            return Optional.of(ExpeditionRecording.of(expeditions.read(json)).replays())
                    .filter(rooms -> !rooms.isEmpty())
                    .orElseThrow(() -> new RefusalException("expedition.empty"));
        }
        Replay last = replays.read(json);
        List<Fields> earlier = json.optional(EARLIER, json::objects).orElse(List.of());
        if (earlier.size() >= (last.setup().match().isPresent() ? Match.MAX_ROUNDS : 1)) {
            throw new RefusalException("replay.rounds");
        }
        List<Replay> rounds = Stream.concat(earlier.stream().map(replays::read), Stream.of(last))
                .toList();
        if (!rounds.stream().allMatch(round -> Match.belongTogether(round.setup(), last.setup()))) {
            throw new RefusalException("replay.rules");
        }
        return rounds;
    }

    @Override
    public void write(List<Replay> rounds, ObjectNode json) {
        ExpeditionLog.of(rounds).ifPresentOrElse(log -> expeditions.write(log, json), () -> writeRounds(rounds, json));
    }

    private void writeRounds(List<Replay> rounds, ObjectNode json) {
        replays.write(rounds.get(rounds.size() - 1), json);
        for (Replay round : rounds.subList(0, rounds.size() - 1)) {
            replays.write(round, json.withArrayProperty(EARLIER).addObject());
        }
    }
}
