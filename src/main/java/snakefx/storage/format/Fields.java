package snakefx.storage.format;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import snakefx.common.Identified;
import snakefx.common.Ids;
import snakefx.common.RefusalException;

/** A JSON object, read strictly: a missing or mistyped field is an {@link IllegalArgumentException} that names it. */
public record Fields(JsonNode node) {
    private static final int LAST_YEAR = 9999;

    public String text(String name) {
        return field(name, JsonNode::isTextual, "text").textValue();
    }

    public boolean flag(String name) {
        return field(name, JsonNode::isBoolean, "flag").booleanValue();
    }

    public int integer(String name) {
        return field(name, JsonNode::isInt, "number").intValue();
    }

    public long longInteger(String name) {
        return field(name, it -> it.isInt() || it.isLong(), "number").longValue();
    }

    public <T extends Identified> T choice(String name, List<T> choices) {
        return Ids.parse(choices, text(name));
    }

    /** Reads a list of ids. A field that is left out gives an empty list. */
    <T extends Identified> List<T> choices(String name, List<T> choices) {
        return optional(name, this::texts).orElse(List.of()).stream()
                .map(id -> Ids.parse(choices, id))
                .toList();
    }

    Instant instant(String name) {
        return date(name, text -> {
            Instant instant = Instant.parse(text);
            checkYear(LocalDate.ofInstant(instant, ZoneOffset.UTC));
            return instant;
        });
    }

    LocalDate day(String name) {
        return date(name, text -> checkYear(LocalDate.parse(text)));
    }

    public List<String> texts(String name) {
        return objects(name).stream().map(element -> element.node.asText()).toList();
    }

    List<Integer> integers(String name) {
        return objects(name).stream().map(element -> element.node.intValue()).toList();
    }

    public Fields object(String name) {
        return new Fields(field(name, JsonNode::isObject, "object"));
    }

    List<Fields> objects(String name) {
        var objects = new ArrayList<Fields>();
        field(name, JsonNode::isArray, "list").forEach(element -> objects.add(new Fields(element)));
        return objects;
    }

    /** Reads a field that may be left out. */
    public <T> Optional<T> optional(String name, Function<String, T> reader) {
        return node.hasNonNull(name) ? Optional.of(reader.apply(name)) : Optional.empty();
    }

    /** Reads a field that is not worth refusing the file for: a bad value counts as none. */
    public <T> Optional<T> lenient(String name, Function<String, T> reader) {
        try {
            return optional(name, reader);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private <T> T date(String name, Function<String, T> parser) {
        try {
            return parser.apply(text(name));
        } catch (DateTimeException e) {
            throw new RefusalException("field.date", name);
        }
    }

    /** Refuses a year outside 1 to 9999, because arithmetic on dates fails near the ends of what the JDK can hold. */
    private static LocalDate checkYear(LocalDate day) {
        if (day.getYear() < 1 || day.getYear() > LAST_YEAR) {
            throw new DateTimeException("the year is out of range");
        }
        return day;
    }

    private JsonNode field(String name, Predicate<JsonNode> fits, String expected) {
        JsonNode value = node.path(name);
        if (!fits.test(value)) {
            throw new RefusalException(value.isMissingNode() ? "field.missing" : "field." + expected, name);
        }
        return value;
    }
}
