package snakefx.content.level;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Refusal;
import snakefx.content.creature.Creatures;
import snakefx.content.creature.Species;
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
    static final int ASCII = 128;

    /** The marks of a body, in the order of {@link Direction#ALL}. Each points at the next segment towards the head. */
    static final String ARROWS = ">v<^";

    private static final List<LevelMark> ITEMS = Stream.of(
                    Stream.of(LevelMark.of(ItemType.APPLE)),
                    Twists.levelMarks().stream(),
                    Legend.ENTRIES.stream().map(Legend.Entry::mark))
            .flatMap(marks -> marks)
            .toList();
    private static final Map<Character, LevelMark> BY_CHARACTER =
            ITEMS.stream().collect(Collectors.toUnmodifiableMap(LevelMark::character, mark -> mark));

    /** This is filled as marks are met, because working out all of them would delay the start. */
    private static final Map<LevelMark, List<TwistType>> SWITCHED_ON = new ConcurrentHashMap<>();

    private static final String ALL = "#.*@<>^v"
            + ITEMS.stream()
                    .skip(1)
                    .filter(mark -> mark.character() < ASCII)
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
        char[] forms = new char[ASCII];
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

    static Optional<LevelMark> item(char character) {
        return Optional.ofNullable(BY_CHARACTER.get(character));
    }

    /** Returns the marks of items that some rows use. One pass finds them all, because a grid may be huge. */
    static Set<LevelMark> usedIn(Stream<String> rows) {
        var used = new BitSet();
        rows.forEach(row -> {
            for (int i = 0; i < row.length(); i++) {
                if (row.charAt(i) != FLOOR) {
                    used.set(row.charAt(i));
                }
            }
        });
        return used.stream()
                .mapToObj(mark -> item((char) mark))
                .flatMap(Optional::stream)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns those of a player's twists that some marks switch on. */
    static List<TwistType> twistsOf(Set<LevelMark> marks) {
        return switchedOn(marks, Twists.IN_LEVELS);
    }

    /** Returns the twists that only marks can switch on, such as a creature's. */
    static List<TwistType> featuresOf(Set<LevelMark> marks) {
        return switchedOn(marks, Legend.TWISTS);
    }

    static Optional<Species> bossOf(Set<LevelMark> marks) {
        return Creatures.ALL.stream()
                .filter(species -> species.health().isPresent()
                        && marks.stream().anyMatch(mark -> mark.type().equals(species.body())))
                .findFirst();
    }

    /** Returns why a puzzle with these marks cannot have these twists, if it cannot. */
    static Optional<Refusal> unfitForAPuzzle(Set<TwistType> twists, Set<LevelMark> marks) {
        List<TwistType> marked = twistsOf(marks);
        return Stream.of(featuresOf(marks), twists, marked)
                .flatMap(Collection::stream)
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

    private static List<TwistType> switchedOn(Set<LevelMark> marks, List<TwistType> among) {
        List<TwistType> all = marks.stream()
                .flatMap(mark -> SWITCHED_ON.computeIfAbsent(mark, Marks::switchedOnBy).stream())
                .toList();
        return among.stream().filter(all::contains).toList();
    }

    /** Returns the twist that a mark belongs to, with those that it needs and that they need in turn. */
    private static List<TwistType> switchedOnBy(LevelMark mark) {
        Stream<TwistType> features = Legend.TWISTS.stream()
                .filter(twist -> twist.items().contains(mark.type()))
                .flatMap(Marks::withItsNeeds)
                .flatMap(Marks::withItsNeeds);
        return Stream.concat(
                        Twists.IN_LEVELS.stream().filter(twist -> twist.marks().contains(mark)), features)
                .toList();
    }

    private static Stream<TwistType> withItsNeeds(TwistType twist) {
        return Stream.concat(Stream.of(twist), twist.needs().stream());
    }
}
