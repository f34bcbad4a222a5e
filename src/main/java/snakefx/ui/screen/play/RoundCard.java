package snakefx.ui.screen.play;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import snakefx.content.Setup;
import snakefx.content.match.MatchKind;
import snakefx.replay.CupTable;
import snakefx.text.Phrases;
import snakefx.text.Words;

/**
 * What is shown before a round of a cup.
 *
 * @param twists the name and the rule of each twist that the kind's rule does not explain
 * @param table the players, the leader first. It is empty before the first round
 */
record RoundCard(String heading, String icon, String title, String rule, List<String> twists, List<Row> table) {
    /** A line of the table. {@code gain} is what the last round gave. */
    record Row(int seat, int rank, String name, int points, int gain, boolean canStillWin) {}

    private static final int MOST_TWISTS = 3;

    static RoundCard of(Setup round, CupTable table, Words words) {
        MatchKind kind = round.match().orElseThrow().kind();
        Phrases phrases = words.phrases();
        List<Integer> ranks = table.ranks();
        return new RoundCard(
                words.format("cup.round", table.rounds().size() + 1, table.cup().roundsToWin()),
                kind.icon(),
                words.get("match.kind", kind) + " · "
                        + round.level().map(level -> phrases.name(level.id())).orElse(words.get("new-game.open")),
                words.get("match.rule", kind),
                TwistNote.allOf(round, words).stream()
                        .filter(note -> !kind.twists().contains(note.twist()))
                        .limit(MOST_TWISTS)
                        .map(note -> note.name() + ": " + note.rule())
                        .toList(),
                IntStream.range(0, table.rounds().isEmpty() ? 0 : ranks.size())
                        .mapToObj(seat -> new Row(
                                seat,
                                ranks.get(seat),
                                phrases.snake(round, seat),
                                table.points(seat),
                                table.gain(seat),
                                table.canStillWin(seat)))
                        .sorted(Comparator.comparingInt(Row::rank))
                        .toList());
    }
}
