package snakefx.player;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.content.Category;

/**
 * The rank of a run among the runs of its category.
 *
 * @param rank the rank from 1, or 0 for a run that is not in the book
 */
public record Standing(List<Score> ranking, int rank) {
    /** A row of a table. */
    public record Row(int rank, Score score) {}

    /** Returns a category's ranking, with no run singled out. */
    public static Standing of(Category category, ScoreBook book) {
        return new Standing(book.ranking(category), 0);
    }

    public static Standing of(Score run, ScoreBook book) {
        List<Score> ranking = book.ranking(run.category());
        return new Standing(ranking, ranking.stream().map(Score::id).toList().indexOf(run.id()) + 1);
    }

    /**
     * Returns whether the run has more points than any other, of which there must be one. Matching the best in less
     * time ranks first, but is no record.
     */
    public boolean newBest() {
        return rank == 1
                && ranking.size() > 1
                && ranking.get(0).points() > ranking.get(1).points();
    }

    /** Returns the rows of the best runs. */
    public List<Row> top(int count) {
        return IntStream.rangeClosed(1, Math.min(count, ranking.size()))
                .mapToObj(this::row)
                .toList();
    }

    /** Returns the rows of the best runs. This run takes the last row if it would not be among them. */
    public List<Row> topWithRun(int count) {
        return rank <= count
                ? top(count)
                : Stream.concat(top(count - 1).stream(), Stream.of(row(rank))).toList();
    }

    private Row row(int place) {
        return new Row(place, ranking.get(place - 1));
    }
}
