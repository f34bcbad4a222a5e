package snakefx.text;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import snakefx.player.Score;
import snakefx.player.Standing;

/** A table of scores as lines of text. The name comes last, as its width on a terminal cannot be known. */
public record ScoreLines(Words words) {

    public String heading() {
        return line(
                words.get("table.rank"),
                words.get("table.score"),
                words.get("table.length"),
                words.get("table.time"),
                words.get("table.date"),
                words.get("table.name"));
    }

    public String row(Standing.Row row, ZoneId zone) {
        Score score = row.score();
        return line(
                row.rank(),
                score.points(),
                score.length(),
                words.phrases().time(score.millis()),
                LocalDate.ofInstant(score.date(), zone),
                Words.printable(score.name()) + (score.knownSeed() ? " " + words.get("table.known-seed") : ""));
    }

    private static String line(Object... cells) {
        return String.format(Locale.ROOT, "%4s %6s %6s %9s  %-10s  %s", cells);
    }
}
