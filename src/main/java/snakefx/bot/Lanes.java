package snakefx.bot;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Maps the rows or the columns of a board to the lanes of {@link Streets}. The number of lanes must be even, so on an
 * odd side one lane is two lines of cells wide.
 *
 * @param wideLane the lane that covers two lines. On an even side it lies past the last lane.
 */
record Lanes(int lineCount, int wideLane) {

    /** Returns the layouts with the wide lane nearest the middle, where it costs the fewest steps. */
    static Stream<Lanes> candidates(int lineCount) {
        int middle = (lineCount - 1) / 2;
        return lineCount % 2 == 0
                ? Stream.of(new Lanes(lineCount, lineCount))
                : IntStream.of(middle, middle - 1, middle + 1, middle - 2)
                        .filter(lane -> lane >= 0 && lane < lineCount - 1)
                        .mapToObj(lane -> new Lanes(lineCount, lane));
    }

    int count() {
        return lineCount - lineCount % 2;
    }

    int laneOf(int line) {
        return line > wideLane ? line - 1 : line;
    }

    boolean staysInLane(int line, int direction) {
        return laneOf(line + direction) == laneOf(line);
    }

    /** Returns the last line of a lane that a move in {@code direction}, 1 or -1, passes through. */
    int exitLine(int lane, int direction) {
        return lane > wideLane || (lane == wideLane && direction > 0) ? lane + 1 : lane;
    }
}
