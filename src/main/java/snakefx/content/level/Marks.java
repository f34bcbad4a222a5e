package snakefx.content.level;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Refusal;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.LevelMark;
import snakefx.engine.twist.TwistType;

/** The characters of a level's grid. Twists add the marks of their items to the fixed ones. */
final class Marks {
    static final char NONE = 0;
    static final char FLOOR = '.';
    static final char WALL = '#';
    static final char HEAD = '@';

    /** The marks of a body, in the order of {@link Direction#ALL}. Each points at the next segment towards the head. */
    static final String ARROWS = ">v<^";

    private static final List<LevelMark> ITEMS = Stream.concat(
                    Stream.of(LevelMark.of(ItemType.APPLE)), Twists.levelMarks().stream())
            .toList();
    private static final String ALL = "#.*@<>^v"
            + Twists.levelMarks().stream()
                    .map(mark -> String.valueOf(mark.character()))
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
        return ITEMS.stream().map(mark -> String.valueOf(mark.character())).collect(Collectors.joining());
    }

    static Optional<LevelMark> item(char character) {
        for (LevelMark mark : ITEMS) {
            if (mark.character() == character) {
                return Optional.of(mark);
            }
        }
        return Optional.empty();
    }

    /** Returns the marks of items that some rows use. */
    static Set<LevelMark> usedIn(List<Level.Row> rows) {
        return ITEMS.stream()
                .filter(mark -> rows.stream().anyMatch(row -> row.marks().indexOf(mark.character()) >= 0))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the twists that some marks switch on. */
    static List<TwistType> twistsOf(Set<LevelMark> marks) {
        return Twists.ALL.stream()
                .filter(twist -> twist.marks().stream().anyMatch(marks::contains))
                .toList();
    }

    /** Returns why a puzzle with these marks cannot have these twists, if it cannot. */
    static Optional<Refusal> unfitForAPuzzle(Set<TwistType> twists, Set<LevelMark> marks) {
        List<TwistType> marked = twistsOf(marks);
        return Stream.concat(twists.stream(), marked.stream())
                .filter(twist -> !twist.has(TwistType.Trait.SUITS_PUZZLES))
                .filter(twist -> !twist.has(TwistType.Trait.SUITS_PUZZLES_BY_MARKS) || !marked.contains(twist))
                .findFirst()
                .map(twist -> Refusal.of(
                        twist.has(TwistType.Trait.SUITS_PUZZLES_BY_MARKS) ? "puzzle.marks" : "puzzle.twist",
                        twist.inARefusal()));
    }

    static char arrow(Direction direction) {
        return ARROWS.charAt(Direction.ALL.indexOf(direction));
    }

    static Direction direction(char arrow) {
        return Direction.ALL.get(ARROWS.indexOf(arrow));
    }
}
