package snakefx.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static snakefx.content.level.Brush.Basic.BODY;
import static snakefx.content.level.Brush.Basic.START;
import static snakefx.content.level.Brush.Basic.WALL;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.common.Ids;
import snakefx.common.Refusal;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Puzzle;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;

class LevelDraftTest {
    private static final LevelDraft BLANK = LevelDraft.blank(new Size(4, 3));

    @Test
    void brushesWriteTheLevelFormat() {
        LevelDraft draft =
                BLANK.painted(WALL, at(0, 0)).painted(brush("apple"), at(3, 2)).painted(START, at(2, 1));

        assertThat(draft.withKey("goal", "5").text()).isEqualTo("; goal: 5\n#...\n>>@.\n...*\n");
    }

    @ParameterizedTest
    @MethodSource("builtInLevels")
    void theBrushesCanDrawEveryBuiltInLevel(Level level) {
        LevelDraft wanted = LevelDraft.of(level);
        LevelDraft drawn = LevelDraft.blank(level.size()).withKey("edges", wanted.key("edges"));
        for (Brush brush :
                Brush.all().stream().filter(it -> !it.paintsTheSnake()).toList()) {
            if (brush instanceof Brush.OfVariants variants) {
                for (Cell cell : level.size().cells().toList()) {
                    for (int coat = wanted.itemAt(cell)
                                    .map(variants.marks()::indexOf)
                                    .orElse(-1);
                            coat >= 0;
                            coat--) {
                        drawn = drawn.painted(brush, List.of(cell));
                    }
                }
                continue;
            }
            // Sorting by the mark puts the two ends of each pair together.
            drawn = drawn.painted(
                    brush,
                    level.size()
                            .cells()
                            .filter(cell -> wanted.has(brush, cell))
                            .sorted(Comparator.comparing(wanted::markAt))
                            .toList());
        }
        for (List<Segment> body : wanted.snakes()) {
            List<Cell> head = List.of(body.get(0).cell());
            drawn = drawn.withKey("twists", wanted.key("twists"))
                    .painted(Brush.Basic.START, head)
                    .painted(BODY, head);
            for (int i = 1; i < body.size(); i++) {
                drawn = drawn.withTailMoved(body.get(i - 1).cell(), body.get(i).cell());
            }
        }

        assertThat(drawn.marks()).isEqualTo(wanted.marks());
    }

    @Test
    void theStartTurnsWhenPaintedAgainAndSkipsWaysWithNoRoomForANeck() {
        assertThat(BLANK.painted(START, at(3, 2)).painted(START, at(3, 2)).text())
                .isEqualTo("...v\n...v\n...@\n");
        assertThat(BLANK.painted(START, at(0, 0)).text()).isEqualTo("@<<.\n....\n....\n");
    }

    @Test
    void withGravityADraftHasThreeSnakesAndAFourthReplacesTheLast() {
        LevelDraft draft = LevelDraft.blank(new Size(4, 4)).withKey("twists", "gravity");
        for (int y = 0; y < 4; y++) {
            draft = draft.painted(Brush.Basic.START, List.of(new Cell(2, y)));
        }

        assertThat(draft.marks()).isEqualTo(">>@.>>@.....>>@.");
        assertThat(draft.painted(Brush.Basic.WALL, List.of(new Cell(0, 0))).marks())
                .isEqualTo("#...>>@.....>>@.");
    }

    @Test
    void aBodyGrowsFromItsTailAndIsCutWhereItIsPainted() {
        LevelDraft bent = BLANK.painted(START, at(3, 1)).painted(BODY, at(1, 0));

        assertThat(bent.text()).isEqualTo(".v..\n.>>@\n....\n");
        assertThat(bent.painted(BODY, at(2, 1)).text()).isEqualTo("....\n..>@\n....\n");
    }

    @Test
    void aSnakeIsNeverLeftInPieces() {
        LevelDraft draft = BLANK.painted(START, at(3, 1));

        assertThat(draft.painted(WALL, at(2, 1)).text()).isEqualTo("....\n..#.\n....\n");
        assertThat(draft.resized(new Size(3, 2)).text()).isEqualTo("...\n...\n");
    }

    @Test
    void aPairThatLacksAnEndIsCompletedBeforeTheNextBegins() {
        LevelDraft draft =
                draft("3...\n1..1").painted(brush("portal"), at(1, 0)).painted(brush("portal"), at(2, 0));

        assertThat(draft.text()).isEqualTo("332.\n1..1\n");
    }

    @Test
    void editingKeepsCommentsAndOtherKeys() {
        LevelDraft draft = draft("; by me\n; NAME : Old\n@.\n; twists: wall\n.*");

        assertThat(draft.withKey("name", "New").text()).isEqualTo("; by me\n; name: New\n; twists: wall\n@.\n.*\n");
    }

    @Test
    void aNameCannotAddALineToTheFile() {
        Level level = BLANK.withKey("name", "a\n; goal: 1\r####").level("");

        assertThat(level.name()).isEqualTo("a ; goal: 1 ####");
        assertThat(level.keys().goal()).isEmpty();
        assertThat(level.size()).isEqualTo(BLANK.size());
    }

    @Test
    void aKindOfGoalKeepsTheKeysThatItUsesAndDropsTheOthers() {
        LevelDraft race = GoalKind.RACE.applyTo(BLANK.withKey("goal", "7"));

        assertThat(race.comments()).containsExactlyInAnyOrder("; goal: 7", "; rival: medium");
        assertThat(GoalKind.of(race)).isEqualTo(GoalKind.RACE);
        assertThat(GoalKind.SURVIVE.applyTo(race).comments()).containsExactly("; survive: 45");
    }

    @Test
    void aRefusalLeadsToItsCell() {
        LevelDraft draft = draft("; name: Shut in\n@.#.\n..#*");
        LevelException refusal =
                catchThrowableOfType(LevelException.class, () -> Setup.of(Mode.CLASSIC, draft.level("")));

        assertThat(draft.cellOf(refusal)).contains(new Cell(3, 1));
        assertThat(draft.cellOf(new LevelException(Refusal.of("room.rival")))).isEmpty();
    }

    static Stream<Level> builtInLevels() {
        return Stream.concat(
                Maze.ALL.stream().map(Maze::level), Puzzle.ALL.stream().map(Puzzle::level));
    }

    private static LevelDraft draft(String text) {
        return LevelDraft.of(LevelReader.parse(text, "file"));
    }

    private static Brush brush(String id) {
        return Ids.parse(Brush.all(), id);
    }

    private static List<Cell> at(int x, int y) {
        return List.of(new Cell(x, y));
    }
}
