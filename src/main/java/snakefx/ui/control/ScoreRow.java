package snakefx.ui.control;

import java.time.Clock;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.text.Phrases;
import snakefx.text.Words;

/**
 * The content of one line of a table of scores.
 *
 * @param cells the text of each column, by the column's style class
 * @param note a quieter second line under the name, or an empty string
 * @param run the run that the line opens, if any
 */
public record ScoreRow(Map<String, String> cells, String note, Set<Mark> marks, Optional<Score> run) {
    /** The columns in their order. A row may leave some out. */
    public static final List<String> COLUMNS = List.of("rank", "name", "score", "seed", "length", "time", "date");

    /** Ways in which a row stands out. */
    public enum Mark {
        HEADING,
        FIRST,
        NEWEST,
        FRIEND
    }

    public static ScoreRow heading(Words words) {
        return of(
                COLUMNS.stream().map(column -> words.get("table." + column)).toList(),
                Set.of(Mark.HEADING),
                Optional.empty());
    }

    public static ScoreRow of(Standing.Row row, Optional<Score> newest, Phrases phrases, Clock clock) {
        Score run = row.score();
        var marks = EnumSet.noneOf(Mark.class);
        if (row.rank() == 1) {
            marks.add(Mark.FIRST);
        }
        if (newest.filter(it -> it.id().equals(run.id())).isPresent()) {
            marks.add(Mark.NEWEST);
        }
        List<String> texts = List.of(
                Integer.toString(row.rank()),
                Words.printable(run.name()),
                Integer.toString(run.points()),
                run.knownSeed() ? "*" : "",
                Integer.toString(run.length()),
                phrases.time(run.millis()),
                phrases.day(run.date(), clock));
        return of(texts, marks, Optional.of(run));
    }

    /** Returns a line for something that is no entry of the score book. */
    public static ScoreRow of(String name, String score, String date) {
        return of(List.of("", name, score, "", "", "", date), Set.of(), Optional.empty());
    }

    public ScoreRow without(String column) {
        var fewer = new HashMap<>(cells);
        fewer.remove(column);
        return new ScoreRow(fewer, note, marks, run);
    }

    public ScoreRow withNote(String newNote) {
        return new ScoreRow(cells, newNote, marks, run);
    }

    /** Returns this line for a run that a friend has sent, under a name that shows it. */
    public ScoreRow ofAFriend(String name) {
        var renamed = new HashMap<>(cells);
        renamed.put("name", name);
        return new ScoreRow(renamed, note, Set.of(Mark.FRIEND), run);
    }

    private static ScoreRow of(List<String> texts, Set<Mark> marks, Optional<Score> run) {
        return new ScoreRow(
                COLUMNS.stream()
                        .collect(Collectors.toMap(column -> column, column -> texts.get(COLUMNS.indexOf(column)))),
                "",
                marks,
                run);
    }
}
