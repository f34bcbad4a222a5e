package snakefx.content.creature;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What some creatures have shown of late. A creature hurts only where it has warned for all of that time, and a side
 * that was open in that time still is. So no creature can be unfair, whatever its poses do.
 */
record Warnings(List<Moment> moments) {
    static final Warnings NONE = new Warnings(List.of());

    /** A player gets 600 ms. The rest is for the picture, which may show a step a little late. */
    private static final int MILLIS = 650;

    /** The creatures as they were shown from a time on. */
    record Moment(long millis, List<Creature> creatures) {}

    /** Returns these warnings without those that were replaced too long ago to matter. */
    Warnings at(long now) {
        int first = 0;
        while (first + 1 < moments.size() && moments.get(first + 1).millis <= now - MILLIS) {
            first++;
        }
        return new Warnings(moments.subList(first, moments.size()));
    }

    Warnings with(long now, List<Creature> creatures) {
        return new Warnings(Stream.concat(moments.stream(), Stream.of(new Moment(now, creatures)))
                .toList());
    }

    boolean always(Predicate<Creature> showed) {
        return moments.stream().allMatch(moment -> moment.creatures.stream().anyMatch(showed));
    }

    boolean ever(Predicate<Creature> showed) {
        return moments.stream().anyMatch(moment -> moment.creatures.stream().anyMatch(showed));
    }
}
