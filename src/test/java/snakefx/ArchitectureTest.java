package snakefx;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("snakefx");

    /** Each package may use those listed beside it, and whatever they may use. */
    private static final Map<String, List<String>> ARROWS = Map.ofEntries(
            entry("common", List.of()),
            entry("engine", List.of("common")),
            entry("life", List.of()),
            entry("content", List.of("engine", "life")),
            entry("bot", List.of("engine")),
            entry("replay", List.of("content")),
            entry("session", List.of("replay", "bot")),
            entry("input", List.of("engine")),
            entry("player", List.of("replay", "input")),
            entry("storage", List.of("player")),
            entry("profile", List.of("storage", "session")),
            entry("text", List.of("player", "profile")),
            entry("ui", List.of("profile", "text")),
            entry("terminal", List.of("profile", "text")),
            entry("cli", List.of("terminal")));

    private static final Map<String, List<String>> LIBRARIES = Map.of(
            "storage", List.of("com.fasterxml"),
            "ui", List.of("javafx", "javax.xml"),
            "terminal", List.of("org.jline"),
            "cli", List.of("com.fasterxml", "picocli"));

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
    void whatDrawsABoardKnowsNoTwist() {
        noClasses()
                .that()
                .resideInAnyPackage("snakefx.ui.board..", "snakefx.terminal..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("snakefx.content.twist")
                .check(SOURCE);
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
