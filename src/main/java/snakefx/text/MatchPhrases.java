package snakefx.text;

import java.util.stream.Collectors;
import snakefx.content.Setup;
import snakefx.content.match.MatchKind;
import snakefx.engine.state.Crash;
import snakefx.engine.state.GameView;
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
        if (setup.match().orElseThrow().kind() == MatchKind.ARENA) {
            return words.format("match.longest", best);
        }
        int target = round.goal().pointsToWin().orElse(Integer.MAX_VALUE);
        String cause = best >= target ? "match.reached" : "match.time-up";
        return words.format(round.winner().isPresent() ? cause : cause + ".drawn", Math.min(best, target));
    }

    private String death(SnakeView snake, GameView round) {
        int seat = snake.index();
        return Crash.of(snake, round)
                .map(crash -> crash.isHeadOn()
                        ? words.format(
                                "match.head-on",
                                name(Math.min(seat, crash.other().index())),
                                name(Math.max(seat, crash.other().index())))
                        : words.format(
                                "match.ran-into", name(seat), name(crash.other().index())))
                .orElse(words.format("out." + snake.killedBy().orElseThrow().id(), name(seat)));
    }

    private String name(int seat) {
        return words.phrases().snake(setup, seat);
    }
}
