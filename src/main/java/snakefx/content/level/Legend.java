package snakefx.content.level;

import static snakefx.common.RefusalException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.RefusalException;
import snakefx.content.creature.Creatures;
import snakefx.content.creature.Pillars;
import snakefx.content.creature.Species;
import snakefx.content.twist.Bars;
import snakefx.content.twist.Blocks;
import snakefx.content.twist.Doorways;
import snakefx.content.twist.Gates;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.ItemType;
import snakefx.engine.twist.LevelMark;
import snakefx.engine.twist.TwistType;

/**
 * The key that gives letters to the things that have no mark of their own. Once a level is read, each such thing has a
 * character beyond ASCII, which is the same in every level. Letters come back only when a draft is written.
 */
final class Legend {
    static final String KEY = "legend";
    private static final String BLOCK = "block";

    /** What a level switches on by placing things, in the order in which these twists act. */
    static final List<TwistType> TWISTS = Stream.concat(
                    Creatures.ALL.stream().map(Species::twist),
                    Stream.of(Pillars.TYPE, Gates.TYPE, Bars.TYPE, Doorways.TYPE, Blocks.TYPE))
            .toList();

    /** All that a legend can name. Of the entries for one thing, the first needs no variant. */
    static final List<Entry> ENTRIES = entries();

    private static final char FIRST_MARK = Marks.ASCII;
    private static final Pattern ASSIGNMENT = Pattern.compile("([a-z])\\s*=\\s*(.+)");

    /** A thing and one of its variants, such as a hedgehog that faces left, or the plate of the second set. */
    record Entry(String thing, String variant, LevelMark mark) {
        String name() {
            return (thing + " " + variant).strip();
        }
    }

    private Legend() {}

    /**
     * Reads the key's value, and returns the mark that each small letter stands for. Each letter that is a block
     * without a number is one of its own.
     */
    static Map<Character, Character> parse(String text) {
        var names = new LinkedHashMap<Character, String>();
        String entries = text.toLowerCase(Locale.ROOT).replaceAll("\\h+", " ");
        for (String part : entries.split(",", 0)) {
            Matcher assignment = ASSIGNMENT.matcher(part.strip());
            require(assignment.matches(), "legend.entry", part.strip());
            char letter = assignment.group(1).charAt(0);
            require(Marks.normalize(letter) == Marks.NONE, "legend.taken", letter, freeLetters());
            require(names.put(letter, assignment.group(2)) == null, "legend.twice", letter);
        }
        List<Entry> numbered = names.values().stream()
                .filter(name -> !name.equals(BLOCK))
                .map(Legend::named)
                .toList();
        Iterator<Entry> blocks = ENTRIES.stream()
                .filter(entry -> entry.thing.equals(BLOCK) && !numbered.contains(entry))
                .iterator();
        var marks = new HashMap<Character, Character>();
        names.forEach((letter, name) -> {
            require(!name.equals(BLOCK) || blocks.hasNext(), "legend.blocks", Blocks.ALL.size());
            marks.put(
                    letter,
                    (name.equals(BLOCK) ? blocks.next() : named(name)).mark().character());
        });
        return marks;
    }

    /** Returns whether there are letters enough for the things on a grid. */
    static boolean hasRoomFor(String grid) {
        return namedIn(grid).size() <= freeLetters().length();
    }

    /**
     * Returns a letter for each thing on a grid that needs one. It is the first free one of its name, if there is any.
     */
    static Map<Entry, Character> lettersFor(String grid) {
        var letters = new LinkedHashMap<Entry, Character>();
        for (Entry entry : namedIn(grid)) {
            letters.put(
                    entry,
                    (entry.thing + freeLetters())
                            .chars()
                            .mapToObj(letter -> (char) letter)
                            .filter(letter -> freeLetters().indexOf(letter) >= 0 && !letters.containsValue(letter))
                            .findFirst()
                            .orElseThrow());
        }
        return letters;
    }

    /** Returns a grid with the names of its things in brackets, which no choice of letters changes. */
    static String spelledOut(String grid) {
        String spelled = grid;
        for (Entry entry : namedIn(grid)) {
            spelled = spelled.replace(String.valueOf(entry.mark.character()), "[" + entry.name() + "]");
        }
        return spelled;
    }

    private static List<Entry> namedIn(String grid) {
        return ENTRIES.stream()
                .filter(entry -> entry.mark.character() >= FIRST_MARK && grid.indexOf(entry.mark.character()) >= 0)
                .toList();
    }

    private static Entry named(String name) {
        String words = name.replace('-', ' ');
        return ENTRIES.stream()
                .filter(entry -> Stream.of(entry.name(), entry.thing)
                        .anyMatch(it -> it.replace('-', ' ').equals(words)))
                .findFirst()
                .orElseThrow(() -> new RefusalException(
                        "legend.name",
                        name,
                        ENTRIES.stream().map(Entry::thing).distinct().collect(Collectors.joining(", "))));
    }

    private static String freeLetters() {
        return IntStream.rangeClosed('a', 'z')
                .filter(letter -> Marks.normalize((char) letter) == Marks.NONE)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static List<Entry> entries() {
        var entries = new ArrayList<Entry>();
        for (int i = 0; i < Gates.SETS.size(); i++) {
            add("plate", Integer.toString(i + 1), Gates.SETS.get(i).plate(), Map.of(), entries);
            add("gate", Integer.toString(i + 1), Gates.SETS.get(i).closed(), Map.of(), entries);
        }
        Stream.of(Bars.BARS, Doorways.DOORWAY, Pillars.PILLAR)
                .forEach(type -> add(type.id(), "", type, Map.of(), entries));
        for (Species species : Creatures.ALL) {
            Direction.ALL.forEach(way -> add(
                    species.body().id(),
                    way.name().toLowerCase(Locale.ROOT),
                    species.body(),
                    Creatures.facing(way),
                    entries));
        }
        for (int i = 0; i < Blocks.ALL.size(); i++) {
            add(BLOCK, Integer.toString(i + 1), Blocks.ALL.get(i), Map.of(), entries);
        }
        return List.copyOf(entries);
    }

    private static void add(
            String thing, String variant, ItemType type, Map<String, Integer> tags, List<Entry> entries) {
        char mark = type.hasLevelMark() ? type.mark() : (char) (FIRST_MARK + entries.size());
        entries.add(new Entry(thing, variant, new LevelMark(mark, type, tags, false)));
    }
}
