package snakefx.content;

import java.util.List;
import java.util.stream.IntStream;
import snakefx.common.Range;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;

/** The options that only a match has. The players are in the order of their seats. */
public record MatchSetup(MatchKind kind, int roundsToWin, List<Player> players) {
    public static final Range ROUNDS_TO_WIN = new Range(1, 10);
    public static final int USUAL_ROUNDS_TO_WIN = 3;
    public static final Range PLAYERS = new Range(2, 64);

    public MatchSetup {
        ROUNDS_TO_WIN.check(roundsToWin);
        PLAYERS.check(players.size());
        players = List.copyOf(players);
    }

    /** Returns a person's match against some rivals, with the usual options. */
    public static MatchSetup against(List<Rival> rivals) {
        PLAYERS.check(rivals.size() + 1);
        return new MatchSetup(
                MatchKind.LAST,
                USUAL_ROUNDS_TO_WIN,
                IntStream.rangeClosed(0, rivals.size())
                        .mapToObj(seat ->
                                new Player("", Skin.ofSeat(seat), seat == 0 ? Rival.FRIEND : rivals.get(seat - 1)))
                        .toList());
    }

    /** Returns the kind of each player after the first. */
    public List<Rival> rivals() {
        return players.stream().skip(1).map(Player::kind).toList();
    }
}
