package snakefx;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.common.Identified;
import snakefx.content.creature.Creatures;
import snakefx.content.creature.Species;
import snakefx.content.expedition.RankRule;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.content.perk.Perks;
import snakefx.content.twist.Twists;
import snakefx.engine.state.Hazard;
import snakefx.input.GameCommand;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("snakefx");

    /** Each package may use those listed beside it, and whatever they may use. */
    private static final Map<String, List<String>> ARROWS = Map.ofEntries(
            entry("common", List.of()),
            entry("engine", List.of("common")),
            entry("life", List.of("common")),
            entry("content", List.of("engine", "life")),
            entry("bot", List.of("engine")),
            entry("replay", List.of("content")),
            entry("session", List.of("replay", "bot")),
            entry("input", List.of("engine")),
            entry("player", List.of("replay", "input")),
            entry("storage", List.of("player")),
            entry("profile", List.of("storage", "session")),
            entry("net", List.of("storage", "session")),
            entry("text", List.of("player")),
            entry("ui", List.of("profile", "text", "net")),
            entry("terminal", List.of("profile", "text")),
            entry("cli", List.of("terminal", "net")));

    private static final Map<String, List<String>> LIBRARIES = Map.of(
            "content",
            List.of("com.fasterxml"),
            "storage",
            List.of("com.fasterxml"),
            "ui",
            List.of("javafx", "javax.xml", "javax.sound", "org.lwjgl"),
            "net",
            List.of("com.fasterxml", "javax.net", "org.java_websocket"),
            "terminal",
            List.of("org.jline"),
            "cli",
            List.of("com.fasterxml", "picocli"));

    static Set<String> packages() {
        return ARROWS.keySet();
    }

    private static Stream<String> usableFrom(String name) {
        return Stream.concat(
                Stream.of("snakefx." + name), ARROWS.get(name).stream().flatMap(ArchitectureTest::usableFrom));
    }

    @ParameterizedTest
    @MethodSource("packages")
    void aPackageUsesOnlyWhatLiesBelowIt(String name) {
        String[] allowed = Stream.of(
                        usableFrom(name),
                        Stream.of("java", "org.jspecify"),
                        LIBRARIES.getOrDefault(name, List.of()).stream())
                .flatMap(names -> names)
                .map(it -> it + "..")
                .toArray(String[]::new);

        classes()
                .that()
                .resideInAPackage("snakefx." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(SOURCE);
    }

    @Test
    void onlyContentUsesTheClassOfATwist() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snakefx.content..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("snakefx.content.twist", "snakefx.content.creature", "snakefx.content.perk")
                                .and(not(belongToAnyOf(Twists.class, Perks.class, Perk.class, Family.class))))
                .check(SOURCE);
    }

    @Test
    void onlyContentNamesAFamilyOfPerksOrASpeciesOfSnake() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snakefx.content..")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "is such a constant",
                        access -> Stream.of(Family.class, SnakeSpecies.class, RankRule.class)
                                        .anyMatch(access.getTarget().getRawType()::isEquivalentTo)
                                && access.getTargetOwner().isEnum()))
                .check(SOURCE);
    }

    /**
     * An id in a string would get round the rule above. The engine has a hazard called "wall", and the settings a key
     * called "dash".
     */
    @Test
    void onlyContentNamesATwistOrWhatItDeclares() throws IOException {
        List<String> literals = Stream.concat(
                        Twists.ALL.stream()
                                .flatMap(twist ->
                                        Stream.of(List.of(twist), twist.items(), twist.overlays(), twist.events()))
                                .flatMap(List::stream)
                                .map(Identified::id),
                        Stream.of(
                                        Creatures.ALL.stream().map(Species::body),
                                        Perks.ALL.stream(),
                                        Stream.of(SnakeSpecies.values()))
                                .flatMap(some -> some)
                                .map(Identified::id))
                .filter(id -> !id.equals(Hazard.WALL.id()) && !id.equals(GameCommand.DASH.id()))
                .flatMap(id -> Stream.of('"' + id + '"', "/" + id + '"'))
                .toList();
        Path source = Path.of("src/main/java/snakefx");

        try (Stream<Path> files = Files.walk(source)) {
            assertThat(files.filter(Files::isRegularFile).filter(file -> !file.startsWith(source.resolve("content"))))
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(literals).as("named in %s", file).noneMatch(Files.readString(file)::contains));
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("snakefx.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }

    @Test
    void theEngineKnowsNoClockNoOtherRandomNumbersAndNoHashOrder() {
        noClasses()
                .that()
                .resideInAPackage("snakefx.engine..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.lang\\.System|.*Random.*|java\\.util\\.Hash(Map|Set)")
                .check(SOURCE);
    }
}
