package snakefx.bot;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One axis of the streets. An odd side is planned as the even one below it, with one lane twice as thick.
 *
 * @param wideLane the lane that covers two lines of cells. On an even side it lies past the end
 */
record Lanes(int lineCount, int wideLane) {

    /** The few with the thick lane nearest the middle, where it costs the fewest steps. */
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

    /** Whether a move by {@code step} from this line stays in its lane. */
    boolean staysInLane(int line, int direction) {
        return laneOf(line + direction) == laneOf(line);
    }

    /** The line by which a lane is left, going by {@code step}. */
    int exitLine(int lane, int direction) {
        return lane > wideLane || (lane == wideLane && direction > 0) ? lane + 1 : lane;
    }
}
