package snakefx.content.level;

import static snakefx.common.RefusalException.require;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import snakefx.common.Ids;
import snakefx.common.Range;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
import snakefx.content.look.Theme;

/** What a {@code pack.json} says. */
record PackIndex(String id, String name, Optional<String> author, List<Listing> chapters) {
    static final int FORMAT = 1;
    static final int MOST_LEVELS = 500;

    /** A longer chapter goes on on a further map. */
    private static final int MOST_ON_A_MAP = 16;

    private static final int ROW = 4;
    private static final Range PERCENT = new Range(0, 100);
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]{0,63}");

    /** A chapter as it is listed, with the names of its files. */
    record Listing(String name, Theme theme, List<String> files, List<String> side, List<Pack.Place> map) {}

    /** Reads the file, or throws a {@link RefusalException}. */
    static PackIndex parse(byte[] bytes) {
        JsonNode json;
        try {
            json = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                    .readTree(bytes);
        } catch (IOException e) {
            throw new RefusalException(
                    "pack.json",
                    e instanceof JsonProcessingException it && it.getLocation() != null
                            ? it.getLocation().getLineNr()
                            : 1);
        }
        require(json.path("format").isInt() && json.path("format").intValue() >= 1, "pack.field", "format");
        require(json.path("format").intValue() == FORMAT, "pack.newer");
        String id = text(json, "id").toLowerCase(Locale.ROOT);
        require(ID.matcher(id).matches(), "pack.id", id);
        List<Listing> chapters =
                list(json, "chapters").stream().map(PackIndex::listing).toList();
        require(
                chapters.stream().mapToInt(chapter -> chapter.files.size()).sum() <= MOST_LEVELS,
                "pack.levels",
                MOST_LEVELS);
        return new PackIndex(
                id,
                text(json, "name"),
                json.hasNonNull("author")
                        ? Optional.of(text(json, "author")).filter(author -> !author.isEmpty())
                        : Optional.empty(),
                chapters);
    }

    static String idOf(String file) {
        return file.replace('\\', '/').replaceFirst("^(\\./)+", "").replaceFirst("(?i)\\.txt$", "");
    }

    List<String> files() {
        return chapters.stream().flatMap(chapter -> chapter.files.stream()).toList();
    }

    /** Returns the pack, without the levels for which {@code levels} throws a {@link LevelException}. */
    Pack toPack(String prefix, Function<String, Supplier<Level>> levels) {
        var entries = new ArrayList<Pack.Entry>();
        var problems = new ArrayList<Refusal>();
        for (Listing listing : chapters) {
            int onTheMap = 0;
            for (int i = 0; i < listing.files.size(); i++) {
                String file = listing.files.get(i);
                try {
                    Supplier<Level> level = levels.apply(file);
                    int maps = entries.isEmpty()
                            ? 0
                            : entries.get(entries.size() - 1).chapter().number();
                    boolean hasOwnMap = !listing.map.isEmpty();
                    var chapter = new Pack.Chapter(maps + (onTheMap == 0 ? 1 : 0), listing.name, listing.theme);
                    entries.add(new Pack.Entry(
                            prefix + idOf(file),
                            entries.size() + 1,
                            chapter,
                            !listing.side.contains(file),
                            hasOwnMap ? listing.map.get(i) : placeOf(onTheMap),
                            level));
                    onTheMap = (onTheMap + 1) % MOST_ON_A_MAP;
                } catch (LevelException e) {
                    problems.add(Refusal.of("pack.level", file, e.refusal()));
                }
            }
        }
        if (entries.isEmpty()) {
            throw new RefusalException(problems.isEmpty() ? Refusal.of("pack.empty") : problems.get(0));
        }
        return new Pack(id, name, author, List.copyOf(entries), List.copyOf(problems));
    }

    /** A chapter with no map of its own winds upwards, row by row. */
    private static Pack.Place placeOf(int place) {
        int column = place / ROW % 2 == 0 ? place % ROW : ROW - 1 - place % ROW;
        return new Pack.Place(11 + 26 * column, 87 - 25 * (place / ROW));
    }

    private static Listing listing(JsonNode json) {
        List<String> files = texts(json, "levels");
        List<String> side = json.hasNonNull("side") ? texts(json, "side") : List.of();
        require(Set.copyOf(files).containsAll(side), "pack.field", "side");
        List<Pack.Place> map = json.hasNonNull("map")
                ? list(json, "map").stream().map(PackIndex::place).toList()
                : List.of();
        require(
                map.isEmpty() || (map.size() == files.size() && map.size() <= MOST_ON_A_MAP),
                "pack.map",
                MOST_ON_A_MAP);
        return new Listing(
                text(json, "name"),
                json.hasNonNull("theme")
                        ? Ids.parse(Theme.values(), text(json, "theme").replace(' ', '-'))
                        : Theme.MEADOW,
                files,
                side,
                map);
    }

    private static Pack.Place place(JsonNode json) {
        require(
                json.isArray()
                        && json.size() == 2
                        && json.valueStream().allMatch(it -> it.isInt() && PERCENT.contains(it.intValue())),
                "pack.map",
                MOST_ON_A_MAP);
        return new Pack.Place(json.get(0).intValue(), json.get(1).intValue());
    }

    private static String text(JsonNode json, String field) {
        require(json.path(field).isTextual(), "pack.field", field);
        return json.path(field).textValue().strip();
    }

    private static List<JsonNode> list(JsonNode json, String field) {
        require(json.path(field).isArray(), "pack.field", field);
        return json.path(field).valueStream().toList();
    }

    private static List<String> texts(JsonNode json, String field) {
        require(list(json, field).stream().allMatch(JsonNode::isTextual), "pack.field", field);
        return list(json, field).stream().map(name -> name.textValue().strip()).toList();
    }
}
