package snakefx.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.common.Refusal;
import snakefx.content.BuiltInLevels;
import snakefx.content.MatchBoards;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.twist.Twists;
import snakefx.input.KeyMap;
import snakefx.input.ScreenCommand;
import snakefx.player.Language;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;

class LanguagesTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)");
    private static final Words GERMAN = Words.of(Optional.of(Language.GERMAN), Locale.US);

    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void aLanguageHasEveryWordWithTheSameArguments(Language language) throws IOException {
        Map<String, String> english = file("words");
        english.put("refusal.twist", "{1}");
        Stream.of(
                        Maze.ALL.stream().map(Maze::level),
                        Puzzle.ALL.stream().map(Puzzle::level),
                        MatchBoards.all().stream())
                .flatMap(levels -> levels)
                .forEach(level -> {
                    english.put("level." + BuiltInLevels.idFor(level.name()), level.name());
                    String key = "level." + BuiltInLevels.idFor(level.name());
                    level.keys().hint().ifPresent(hint -> english.put(key + ".hint", hint));
                    level.keys().lesson().ifPresent(lesson -> english.put(key + ".lesson", lesson));
                });

        Map<String, String> translated = file("words_" + language.id());

        assertThat(translated.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
        translated.forEach((key, text) -> {
            assertThat(arguments(text)).as(key).isEqualTo(arguments(english.get(key)));
            assertThat(text.isEmpty()).as(key).isEqualTo(english.get(key).isEmpty());
            if (text.contains("{")) {
                // MessageFormat takes a straight apostrophe for the start of a quotation.
                assertThat(text).as(key).doesNotContain("'");
                assertThat(new MessageFormat(text).format(new Object[] {2, 2, 2, 2, 2}))
                        .as(key)
                        .doesNotContain("{");
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"de-CH, , Spielen", "pt-PT, , Jogar", "tr, , Play", "de, ENGLISH, Play", "de, FRENCH, Jouer"})
    void theSystemDecidesUnlessTheSettingsDo(String system, Language chosen, String play) {
        assertThat(Words.of(Optional.ofNullable(chosen), Locale.forLanguageTag(system))
                        .get("home.play"))
                .isEqualTo(play);
    }

    @Test
    void numbersDatesAndPluralsFollowTheLanguage() {
        Words french = Words.of(Optional.empty(), Locale.FRANCE);

        assertThat(GERMAN.format("category.apples", 1234)).isEqualTo("1.234 Äpfel");
        assertThat(GERMAN.phrases().time(31_400)).isEqualTo("0:31,4");
        assertThat(GERMAN.phrases().date(Runs.NOON, Clock.systemUTC())).isEqualTo("14. März 2026");
        assertThat(french.format("category.apples", 0)).isEqualTo("0 pomme");
        assertThat(new KeyLabels(GERMAN, KeyMap.DEFAULT).of(ScreenCommand.UNDO)).isEqualTo("Strg+Z");
    }

    @Test
    void aMazeIsTranslatedAndAnOwnLevelOfTheSameNameIsNot() {
        Level own = LevelReader.parse("; name: Pillars\n; hint: Mine\n>@.*\n....", "");

        assertThat(GERMAN.phrases().title(Mazes.PILLARS.setup().category())).isEqualTo("Säulen");
        assertThat(GERMAN.phrases().hint(Mazes.PILLARS.level()).orElseThrow()).startsWith("Umrunde");
        assertThat(GERMAN.phrases().name(own.id())).isEqualTo("Pillars");
        assertThat(GERMAN.phrases().hint(own)).contains("Mine");
    }

    @Test
    void aRefusalIsTranslatedWithAllItsParts() {
        Throwable conflict = catchThrowable(() -> Setup.of(Mode.CLASSIC).withTwists(Twists.parse("flood peaceful")));
        Throwable badKey = catchThrowable(() -> LevelReader.parse("; speed: 1000\n..\n..", ""));

        assertThat(conflict).hasMessage("flood cannot go with peaceful, as water drowns");
        assertThat(GERMAN.refusal("new-game.refused", conflict))
                .isEqualTo("Das ist nicht spielbar: Flut passt nicht zu Friedlich, denn im Wasser ertrinkt man.");
        assertThat(GERMAN.format(Refusal.behind(badKey).message()))
                .isEqualTo("Zeile 1, Spalte 10: speed ist ungültig: „1000“ ist keine ganze Zahl von 1 bis 9");
    }

    @Test
    void everyRefusalThatTheSourceNamesHasWords() throws IOException {
        Pattern named = Pattern.compile("(?:new RefusalException|Refusal\\.of|error)\\(\\s*\"([a-z0-9.-]*[a-z0-9])\"");
        var ids = new ArrayList<String>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                named.matcher(Files.readString(file)).results().forEach(found -> ids.add(found.group(1)));
            }
        }
        Twists.ALL.forEach(twist -> Twists.ALL.forEach(other -> twist.conflictReason(List.of(other), 1)
                .or(() -> twist.conflictReason(List.of(), 2))
                .ifPresent(conflict -> ids.add(
                        ((Refusal) conflict.arguments().get(conflict.arguments().size() - 1)).id()))));

        assertThat(ids)
                .hasSizeGreaterThan(100)
                .allSatisfy(id ->
                        assertThat(Words.ENGLISH.find("refusal." + id)).as(id).isPresent());
    }

    private static Set<String> arguments(String text) {
        return ARGUMENT.matcher(text).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }

    private static Map<String, String> file(String name) throws IOException {
        var properties = new Properties();
        try (Reader in = Files.newBufferedReader(Path.of("src/main/resources/snakefx/" + name + ".properties"))) {
            properties.load(in);
        }
        return properties.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, properties::getProperty));
    }
}
