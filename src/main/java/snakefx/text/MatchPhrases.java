package snakefx.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.SnakeView;

/** Says how a round of a match ended. */
public record MatchPhrases(Words words, Setup setup) {
    /** Says who took a round that is over, such as "Red takes the round". */
    public String outcome(GameView round) {
        return round.winner().isPresent()
                ? words.format("match.round.won", name(round.winner().getAsInt()))
                : words.get("match.round.drawn");
    }

    /** Says why a round is over, such as "Blue ran into Red". */
    public String reason(GameView round) {
        if (round.goal().isDeathFinal() && round.living().count() <= 1) {
            return round.snakes().stream()
                    .filter(snake -> !snake.alive() && snake.diedAt() == round.steps())
                    .map(snake -> death(snake, round))
                    .distinct()
                    .collect(Collectors.joining(" · "));
        }
        int best = round.snakes().stream()
                .filter(snake -> snake.alive() || !round.goal().isDeathFinal())
                .mapToInt(SnakeView::score)
                .max()
                .orElse(0);
        String cause = best >= round.goal().pointsToWin().orElse(Integer.MAX_VALUE) ? "match.reached" : "match.time-up";
        return words.format(round.winner().isPresent() ? cause : cause + ".drawn", best);
    }

    private String death(SnakeView snake, GameView round) {
        Hazard cause = snake.killedBy().orElseThrow();
        Cell ahead = ahead(snake, round);
        List<SnakeView> others = round.snakes().stream()
                .filter(other -> cause.equals(Hazard.OTHER_SNAKE)
                        && other.index() != snake.index()
                        && (other.alive() || other.diedAt() == round.steps()))
                .toList();
        Optional<String> headOn = others.stream()
                .filter(other -> !other.alive()
                        && (ahead(other, round).equals(ahead)
                                || (other.head().equals(ahead)
                                        && ahead(other, round).equals(snake.head()))))
                .findFirst()
                .map(other -> words.format(
                        "match.head-on",
                        name(Math.min(snake.index(), other.index())),
                        name(Math.max(snake.index(), other.index()))));
        return headOn.or(() -> others.stream()
                        .filter(other -> other.segments().stream()
                                .anyMatch(segment -> segment.cell().equals(ahead)))
                        .findFirst()
                        .map(other -> words.format("match.ran-into", name(snake.index()), name(other.index()))))
                .orElse(words.format("out." + cause.id(), name(snake.index())));
    }

    private static Cell ahead(SnakeView snake, GameView round) {
        return round.board().beyond(snake.head(), snake.heading());
    }

    private String name(int seat) {
        return words.phrases().snake(setup, seat);
    }
}
