package snakefx.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.AsciiGame.setup;
import static snakefx.testing.GameAssert.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.EatApples;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Status;

class LevelTest {
    private static final String CLEAN = """
            ; name: Two rooms
            ; edges: wrap
            ; goal: 15
            #####
            v.*..
            >@...
            #....
            """;

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                "\uFEFF" + CLEAN,
                "\n \n" + CLEAN + "\n\t\n\n",
                CLEAN.replace("\n", " \t\n"),
                CLEAN.replace("#....\n", "#"),
                CLEAN.replace("v.*", "V *"),
                CLEAN.replace("; edges: wrap", ";EDGES :Wrap"),
                CLEAN.replace("#####\n", "\n#####\n; a remark: with a colon\n"));
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void theWayOfSavingChangesNothing(String text) {
        assertThat(setup(text).rules()).isEqualTo(setup(CLEAN).rules());
        assertThat(setup(text).category()).isEqualTo(setup(CLEAN).category());
        assertThat(setup(text).level().orElseThrow().name()).isEqualTo("Two rooms");
    }

    @Test
    void keysOverrideTheMode() {
        Setup setup = Setup.of(Mode.CLASSIC, LevelReader.parse("; speed: 9\n; apples: 2\n; seed: -5\n" + CLEAN, ""));

        assertThat(setup.speed()).isEqualTo(9);
        assertThat(setup.apples()).isEqualTo(2);
        assertThat(setup.seed()).hasValue(-5);
        assertThat(setup.rules().goal()).isEqualTo(new EatApples(15));
        assertThat(setup.rules().board().edges()).isEqualTo(Edges.WRAP);
    }

    @Test
    void aBlankLineInsideTheGridIsFloor() {
        assertThat(board("@*\n\n.#")).looksLike("@*\n..\n.#\n");
    }

    @Test
    void theHeadFacesAwayFromItsNeckOrElseRight() {
        assertThat(board("@<\n.*").player().heading()).isEqualTo(Direction.LEFT);
        assertThat(board("@.\n.*").player().heading()).isEqualTo(Direction.RIGHT);
    }

    @Test
    void withoutAHeadTheGamePicksASafeStartInTheApplesRoom() {
        var game = board("""
                .......#.
                .......#.
                .......#.
                .......#.
                .......#.
                .......#*
                """);

        assertThat(game.player().length()).isEqualTo(3);
        assertThat(game.player().head().x()).isEqualTo(8);
        assertThat(play(game, "..")).is(Status.PLAYING);
    }

    @Test
    void aPickedStartBendsToFit() {
        assertThat(board("..\n..").player().length()).isEqualTo(3);
    }

    @Test
    void aLevelCountsByItsContentAndNotByItsName() {
        assertThat(setup(CLEAN.replace("Two rooms", "Other")).category())
                .isEqualTo(setup(CLEAN).category());
        assertThat(setup(CLEAN.replace("#....", "##...")).category())
                .isNotEqualTo(setup(CLEAN).category());
        assertThat(setup(CLEAN.replace("15", "16")).category())
                .isNotEqualTo(setup(CLEAN).category());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @../.z.              | line 2, column 2: unknown mark 'z'
            @../.🍎.             | line 2, column 2: unknown mark '🍎'
            /@\t./...            | line 2, column 2: a tab
            @../..@              | line 2, column 3: a second head
            @../.>.              | line 2, column 2: this segment does not lead to the head
            @><./....            | line 1, column 2: this segment does not lead to the head
            >>./...              | line 1, column 1: this segment does not lead to the head
            >@</...              | line 1, column 3: two segments point at the same one
            @#*/.#.              | line 1, column 3: the snake cannot reach this apple
            ; speed: 10/@./..    | line 1, column 10: bad speed: '10' is not a whole number from 1 to 9
            ; edges: round/@./.. | line 1, column 10: bad edges: 'round' is not one of solid, wrap
            ; seed: x/@./..      | line 1, column 9: bad seed
            ; goal: 0/@./..      | line 1, column 9: bad goal
            ; par: soon/@./..    | line 1, column 8: bad par
            ; twists: x/@./..    | line 1, column 11: bad twists
            ; name: empty        | line 1, column 1: there is no grid
            @...                 | line 1, column 1: the grid is 4x1
            .#/##                | line 1, column 1: no safe start
            """)
    void aBadLevelIsRefusedWithThePlaceAndTheCause(String rows, String message) {
        assertThatThrownBy(() -> setup(rows.replace('/', '\n')))
                .isInstanceOf(LevelException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void gridAndFileHaveLimits(@TempDir Path folder) throws IOException {
        String row = ".".repeat(1000) + "\n";
        Path huge = Files.writeString(folder.resolve("huge.txt"), "@.\n..\n" + "\n".repeat(2 << 20));

        assertThat(setup(row.repeat(1000)).size()).hasToString("1000x1000");
        assertThatThrownBy(() -> setup(row.repeat(1001))).hasMessageStartingWith("line 1001, column 1");
        assertThatThrownBy(() -> setup(row + "." + row)).hasMessageStartingWith("line 2, column 1001");
        assertThatThrownBy(() -> LevelReader.read(huge)).hasMessageContaining("2 MB");
        assertThatThrownBy(() -> setup(Files.readString(huge))).hasMessageContaining("2 MB");
    }
}
