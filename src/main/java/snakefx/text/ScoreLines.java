package snakefx.text;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import snakefx.player.Score;
import snakefx.player.Standing;

/** A table of scores as lines of text. The name comes last, as its width on a terminal cannot be known. */
public final class ScoreLines {
    private ScoreLines() {}

    public static String heading() {
        return line(
                Words.get("table.rank"),
                Words.get("table.score"),
                Words.get("table.length"),
                Words.get("table.time"),
                Words.get("table.date"),
                Words.get("table.name"));
    }

    public static String row(Standing.Row row, ZoneId zone) {
        Score score = row.score();
        return line(
                row.rank(),
                score.points(),
                score.length(),
                Phrases.time(score.millis()),
                LocalDate.ofInstant(score.date(), zone),
                Words.printable(score.name()) + (score.knownSeed() ? " " + Words.get("table.known-seed") : ""));
    }

    private static String line(Object... cells) {
        return String.format(Locale.ROOT, "%4s %6s %6s %9s  %-10s  %s", cells);
    }
}
