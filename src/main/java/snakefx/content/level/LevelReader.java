package snakefx.content.level;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import snakefx.common.Range;
import snakefx.common.Refusal;
import snakefx.content.level.Level.Row;
import snakefx.engine.Rules;
import snakefx.engine.twist.LevelMark;

/** Reads a level's keys and grid. Whether the grid can be played depends on the mode: see {@link LevelLayout}. */
public final class LevelReader {
    private static final int MAX_BYTES = 2 << 20;
    private static final Refusal TOO_LONG = Refusal.of("level.bytes");
    private static final Range SIDE = new Range(2, Range.WIDTH.max());

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Map<String, Level> BUILT_IN = new ConcurrentHashMap<>();

    private LevelReader() {}

    /** Reads a file, or throws a {@link LevelException}. */
    public static Level read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new LevelException(TOO_LONG);
            }
            return parse(new String(bytes, StandardCharsets.UTF_8), nameOf(file));
        }
    }

    /** Returns a level file's name without its ending. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.txt$", "");
    }

    /** Returns the level {@code <folder>/<id>.txt} that ships inside the game. It is read when it is first needed. */
    public static Level builtIn(String folder, String id) {
        return BUILT_IN.computeIfAbsent(folder + "/" + id, any -> parse(builtInText(folder, id), id));
    }

    public static String builtInText(String folder, String id) {
        try (InputStream in = LevelReader.class.getResourceAsStream("/snakefx/" + folder + "/" + id + ".txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads text, or throws a {@link LevelException}. The level is called {@code name} unless it names itself. */
    public static Level parse(String text, String name) {
        return parse(text, name, Rules.VERSION);
    }

    /** Reads text as a version of the rules does. */
    static Level parse(String text, String name, int rulesVersion) {
        if (text.length() > MAX_BYTES) {
            throw new LevelException(TOO_LONG);
        }
        List<String> lines = text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0)
                .lines()
                .map(String::stripTrailing)
                .toList();
        List<Row> rows = grid(lines);
        Set<LevelMark> marks = Marks.usedIn(rows.stream().map(Row::marks));
        LevelKeys keys = LevelKeys.read(lines, marks, rulesVersion);
        return new Level(keys.name().orElse(name), keys, rows, marks, String.join("\n", lines), rulesVersion);
    }

    private static List<Row> grid(List<String> lines) {
        var rows = new ArrayList<Row>();
        var legend = new HashMap<Character, Character>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean aboveGrid = line.isEmpty() && rows.isEmpty();
            if (!line.startsWith(";") && !aboveGrid) {
                if (legend.isEmpty() && hasUnknownLetter(line)) {
                    new KeyLines(lines, List.of(Legend.KEY))
                            .strict(Legend.KEY, Legend::parse)
                            .ifPresent(legend::putAll);
                }
                rows.add(row(i + 1, line, legend));
            }
        }
        while (!rows.isEmpty() && rows.get(rows.size() - 1).marks().isEmpty()) {
            rows.remove(rows.size() - 1);
        }
        if (rows.isEmpty()) {
            throw new LevelException(1, 1, Refusal.of("level.empty"));
        }
        if (rows.size() > SIDE.max()) {
            throw new LevelException(rows.get(SIDE.max()).line(), 1, Refusal.of("level.rows", SIDE.max()));
        }
        int width = rows.stream().mapToInt(row -> row.marks().length()).max().orElseThrow();
        if (width < SIDE.min() || rows.size() < SIDE.min()) {
            throw new LevelException(rows.get(0).line(), 1, Refusal.of("level.small", width, rows.size()));
        }
        return rows.stream()
                .map(row -> new Row(
                        row.line(), row.marks() + ".".repeat(width - row.marks().length())))
                .toList();
    }

    /** The legend is read only for a grid that needs it, so a comment that begins as that key does refuses no level. */
    private static boolean hasUnknownLetter(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (Marks.normalize(line.charAt(i)) == Marks.NONE && Character.isLetter(line.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static Row row(int number, String line, Map<Character, Character> legend) {
        char[] marks = line.toCharArray();
        for (int i = 0; i < marks.length; i++) {
            marks[i] = Marks.normalize(marks[i]);
            if (marks[i] == Marks.NONE && line.charAt(i) < Marks.ASCII) {
                marks[i] = legend.getOrDefault(Character.toLowerCase(line.charAt(i)), Marks.NONE);
            }
            if (marks[i] == Marks.NONE) {
                throw new LevelException(number, i + 1, describe(line.codePointAt(i)));
            }
            if (i == SIDE.max()) {
                throw new LevelException(number, i + 1, Refusal.of("level.cells", SIDE.max()));
            }
        }
        return new Row(number, new String(marks));
    }

    private static Refusal describe(int mark) {
        return switch (mark) {
            case '\t' -> Refusal.of("level.tab");
            case 0, 0xFFFD -> Refusal.of("level.encoding");
            default -> Refusal.of("level.mark", Character.toString(mark), "%04X".formatted(mark), Marks.list());
        };
    }
}
