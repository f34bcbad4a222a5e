package snakefx.bot;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One axis of the streets. An odd side is planned as the even one below it, with one lane twice as thick.
 *
 * @param thick the lane that covers two lines of cells. On an even side it lies past the end
 */
record Lanes(int cells, int thick) {

    /** The few with the thick lane nearest the middle, where it costs the fewest steps. */
    static Stream<Lanes> choices(int cells) {
        int middle = (cells - 1) / 2;
        return cells % 2 == 0
                ? Stream.of(new Lanes(cells, cells))
                : IntStream.of(middle, middle - 1, middle + 1, middle - 2)
                        .filter(lane -> lane >= 0 && lane < cells - 1)
                        .mapToObj(lane -> new Lanes(cells, lane));
    }

    int count() {
        return cells - cells % 2;
    }

    int laneOf(int line) {
        return line > thick ? line - 1 : line;
    }

    /** Whether a move by {@code step} from this line stays in its lane. */
    boolean staysInLane(int line, int step) {
        return laneOf(line + step) == laneOf(line);
    }

    /** The line by which a lane is left, going by {@code step}. */
    int lastLine(int lane, int step) {
        return lane > thick || (lane == thick && step > 0) ? lane + 1 : lane;
    }
}
