package snakefx.content.level;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.common.Identified;
import snakefx.common.IdentifiedEnum;
import snakefx.content.twist.Twists;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.LevelMark;
import snakefx.engine.twist.TwistType;

/** What the editor paints a cell with. */
public sealed interface Brush extends Identified {
    /** A brush that every level has, whichever twists there are. */
    enum Basic implements Brush, IdentifiedEnum {
        WALL,
        ERASER,
        /** Places a short snake, or turns the one whose head it meets. */
        START,
        /** Draws a snake cell by cell, from its head to its tail. */
        BODY
    }

    /** A brush that places one kind of item. */
    record OfItem(LevelMark mark) implements Brush {
        @Override
        public String id() {
            return mark.type().id();
        }
    }

    /** A brush that places a twist's pairs. It completes a pair that lacks an end before it begins the next. */
    record OfPairs(TwistType twist) implements Brush {
        @Override
        public String id() {
            return twist.id();
        }

        List<LevelMark> marks() {
            return twist.marks().stream().filter(LevelMark::isPair).toList();
        }
    }

    /**
     * A brush for something that a legend names. Painting a cell again gives it the next variant, such as the next
     * facing.
     */
    record OfVariants(String id, List<LevelMark> marks) implements Brush {
        LevelMark after(Optional<LevelMark> painted) {
            return marks.get((painted.map(marks::indexOf).orElse(-1) + 1) % marks.size());
        }

        @Override
        public boolean isCreature() {
            return marks.get(0).type().isCreature();
        }
    }

    /** Returns the brushes, which between them paint every mark that a level can have. */
    static List<Brush> all() {
        Stream<Brush> items = Stream.concat(Stream.of(LevelMark.of(ItemType.APPLE)), Twists.levelMarks().stream())
                .filter(mark -> !mark.isPair())
                .map(OfItem::new);
        Stream<Brush> pairs = Twists.ALL.stream()
                .filter(twist -> twist.marks().stream().anyMatch(LevelMark::isPair))
                .map(OfPairs::new);
        Stream<Brush> named = Legend.ENTRIES.stream()
                .map(Legend.Entry::thing)
                .distinct()
                .map(thing -> new OfVariants(
                        thing,
                        Legend.ENTRIES.stream()
                                .filter(entry -> entry.thing().equals(thing))
                                .map(Legend.Entry::mark)
                                .toList()));
        return Stream.of(Stream.<Brush>of(Basic.values()), items, pairs, named)
                .flatMap(brushes -> brushes)
                .toList();
    }

    /** Returns whether the brush paints the snake. A level has only one, so it is never mirrored. */
    default boolean paintsTheSnake() {
        return this == Basic.START || this == Basic.BODY;
    }

    /** Returns whether the brush can paint many cells alike, as a line or a rectangle needs. */
    default boolean paintsShapes() {
        return !paintsTheSnake()
                && !(this instanceof OfPairs)
                && !(this instanceof OfVariants variants && variants.marks().size() > 1);
    }

    default boolean isCreature() {
        return false;
    }
}
