package snakefx.player;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import snakefx.replay.Ending;

/** Totals over the stored runs. */
public record Statistics(int games, long apples, long millis, Map<Ending, Long> endings) {
    public static Statistics of(ScoreBook book) {
        List<Score> runs = book.runs();
        return new Statistics(
                runs.size(),
                runs.stream().mapToLong(Score::apples).sum(),
                runs.stream().mapToLong(Score::millis).sum(),
                runs.stream().collect(Collectors.groupingBy(Score::ending, Collectors.counting())));
    }
}
