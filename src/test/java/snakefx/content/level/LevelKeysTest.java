package snakefx.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.common.Refusal;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.EatApples;
import snakefx.content.goal.Race;
import snakefx.content.goal.ReachExit;
import snakefx.content.goal.Rival;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.testing.AsciiGame;

class LevelKeysTest {
    private static final String GRID = "\n>>@.....\n........\n........\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ; edge: wrap      | line 1: this is only a comment; the key is written '; edges: wrap'
            ; edges = wrap    | line 1: this is only a comment; the key is written '; edges: wrap'
            ; Gaol: 5         | line 1: this is only a comment; the key is written '; goal: 5'
            ; speed 7         | line 1: this is only a comment; the key is written '; speed: 7'
            ; survive: x      | line 1: bad survive: 'x' is not a whole number from 1 to 1000000; the line is ignored
            ; rival: hard     | line 1: bad rival: a race needs a goal; the line is ignored
            """)
    void aKeyGoneWrongStaysACommentAndDrawsAWarning(String line, String warning) {
        Level level = LevelReader.parse(line + GRID, "");

        assertThat(level.keys().warnings()).map(Refusal::toString).containsExactly(warning);
        assertThat(level.id()).isEqualTo(LevelReader.parse(GRID, "").id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"; a note", "; note: go left", "; speed is the point here", "; theme: High Contrast", ";"})
    void otherCommentsDrawNone(String line) {
        assertThat(LevelReader.parse(line + GRID, "").keys().warnings()).isEmpty();
    }

    @Test
    void survivingAndARivalEnterTheHashAndWordsDoNot() {
        assertThat(Stream.of("", "; survive: 9", "; survive: 8", "; rival: easy", "; rival: hard")
                        .map(line -> LevelReader.parse("; goal: 3\n" + line + GRID, "")
                                .id()))
                .doesNotHaveDuplicates();
        assertThat(LevelReader.parse("; hint: a\n; author: b\n; theme: pond" + GRID, "")
                        .id())
                .isEqualTo(LevelReader.parse(GRID, "").id());
    }

    @Test
    void underRulesVersion1TheNewKeysStayComments() {
        Setup old = Setup.of(Mode.CLASSIC, LevelReader.parse("; goal: 3\n; rival: hard" + GRID, ""))
                .withRulesVersion(1);

        assertThat(old.objective()).isEqualTo(new EatApples(3));
        assertThat(old.category()).isEqualTo(AsciiGame.setup("; goal: 3" + GRID).category());
        assertThat(old.withoutChosenSeed().objective()).isEqualTo(new Race(3, Rival.HARD));
    }

    @Test
    void aLevelHasOnlyOneOfAnExitATimeAndARival() {
        Level level = LevelReader.parse("; goal: 3\n; survive: 5\n; rival: easy" + GRID + "E", "");

        assertThat(level.objective()).isEqualTo(new ReachExit(new EatApples(3)));
        assertThat(level.keys().warnings()).hasSize(2);
    }

    @Test
    void aPuzzleHasNothingRandom() {
        Setup puzzle = AsciiGame.setup("; puzzle: 1\n; apples: 9\n; twists: twin" + GRID + "*");

        assertThat(new Game(puzzle.rules(), 1).apples()).hasSize(1);
        assertThatThrownBy(() -> puzzle.withTwists(Set.of(Twists.byId("ice"))))
                .hasMessage("a puzzle cannot have ice without its marks");
        assertThat(LevelReader.parse("; puzzle: 1" + GRID + "m", "").keys().warnings())
                .map(Refusal::toString)
                .singleElement()
                .asString()
                .contains("cannot have mines");
    }

    /** Damages a level that has every mark and key. The reader must accept it or name the cause, and nothing else. */
    @Property(seed = "1", tries = 1500)
    void damagedTextIsPlayedOrRefusedWithACause(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder("; goal: 4\n; "
                + List.of("rival: hard", "survive: 3", "puzzle: 4", "twists: mirror, flood")
                        .get(random.nextInt(4)) + "\n; theme: pond\n>>@..k.D.1\n.o.x.~~..*\n..........\n1..#......\n");
        String junk = "#.*@<>^v+oxkDm~E123;:= \n\r\t\0\uFEFF\uD83D-9é";
        for (int edits = random.nextInt(6); edits >= 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), String.valueOf(junk.charAt(random.nextInt(junk.length()))));
        }
        try {
            assertThat(AsciiGame.play(AsciiGame.board(text.toString()), "..D..R...")
                            .steps())
                    .isPositive();
        } catch (LevelException refusal) {
            assertThat(refusal.reason().toString()).isNotBlank();
        }
    }
}
