package snakefx.content.level;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.ItemType;

/** The characters of a level's grid. Twists add the marks of their items to the fixed ones. */
final class Marks {
    static final char NONE = 0;
    static final char FLOOR = '.';
    static final char WALL = '#';
    static final char HEAD = '@';

    /** The marks of a body, in the order of {@link Direction#ALL}. Each points at the next segment towards the head. */
    static final String ARROWS = ">v<^";

    private static final List<ItemType> ITEMS = Stream.concat(Stream.of(ItemType.APPLE), Twists.levelItems().stream())
            .toList();
    private static final String ALL = "#.*@<>^v"
            + Twists.levelItems().stream()
                    .map(type -> String.valueOf(type.mark()))
                    .collect(Collectors.joining());

    /** Maps each ASCII character to the mark that it stands for. */
    private static final char[] NORMAL_FORMS = normalForms();

    private Marks() {}

    /** Returns the form in which a mark is stored, or {@link #NONE} if it is no mark. Either letter case is read. */
    static char normalize(char written) {
        return written < NORMAL_FORMS.length ? NORMAL_FORMS[written] : NONE;
    }

    private static char[] normalForms() {
        char[] forms = new char[128];
        forms[' '] = FLOOR;
        for (int i = 0; i < ALL.length(); i++) {
            char mark = ALL.charAt(i);
            forms[Character.toLowerCase(mark)] = mark;
            forms[Character.toUpperCase(mark)] = mark;
        }
        return forms;
    }

    /** Lists the marks for an error message. */
    static String list() {
        return String.join(" ", ALL.split("", -1)).strip();
    }

    /** Returns the marks that place an item. */
    static String ofItems() {
        return ITEMS.stream().map(type -> String.valueOf(type.mark())).collect(Collectors.joining());
    }

    static Optional<ItemType> item(char mark) {
        for (ItemType type : ITEMS) {
            if (type.mark() == mark) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    static char arrow(Direction direction) {
        return ARROWS.charAt(Direction.ALL.indexOf(direction));
    }

    static Direction direction(char arrow) {
        return Direction.ALL.get(ARROWS.indexOf(arrow));
    }
}
