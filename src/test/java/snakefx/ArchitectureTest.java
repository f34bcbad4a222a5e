package snakefx;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("snakefx");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            engine   | engine                                                    | java
            life     | life                                                      | java
            mode     | engine life mode                                          | java
            bot      | engine bot                                                | java
            run      | engine mode run                                           | java
            player   | engine mode run player                                    | java
            storage  | engine life mode run player storage                       | java com.fasterxml
            text     | engine mode run player storage text                       | java
            ui       | engine life mode bot run player storage text ui           | java javafx
            terminal | engine mode run player storage text terminal              | java org.jline
            cli      | engine life mode bot run player storage text terminal cli | java com.fasterxml picocli
            """)
    void aPackageUsesOnlyWhatLiesBelowIt(String name, String own, String libraries) {
        String[] allowed = Stream.concat(
                        Stream.of(own.split(" ")).map(it -> "snakefx." + it),
                        Stream.of((libraries + " org.jspecify").split(" ")))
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
                .resideInAnyPackage("snakefx.ui.render..", "snakefx.terminal..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("snakefx.mode.twist")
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
