package snakefx.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.level.LevelDraft.Brush.APPLE;
import static snakefx.content.level.LevelDraft.Brush.START;
import static snakefx.content.level.LevelDraft.Brush.WALL;

import org.junit.jupiter.api.Test;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;

class LevelDraftTest {
    private static final LevelDraft BLANK = LevelDraft.blank(new Size(4, 3));

    @Test
    void brushesWriteTheLevelFormat() {
        LevelDraft draft = BLANK.painted(WALL, new Cell(0, 0))
                .painted(APPLE, new Cell(3, 2))
                .painted(START, new Cell(2, 1));

        assertThat(draft.withKey("goal", "5").text()).isEqualTo("; goal: 5\n#...\n>>@.\n...*\n");
    }

    @Test
    void theStartTurnsWhenPaintedAgainAndSkipsWaysWithNoRoomForANeck() {
        var corner = new Cell(3, 2);

        assertThat(BLANK.painted(START, corner).painted(START, corner).text()).isEqualTo("...v\n...v\n...@\n");
        assertThat(BLANK.painted(START, new Cell(0, 0)).text()).isEqualTo("@<<.\n....\n....\n");
    }

    @Test
    void aSnakeIsNeverLeftInPieces() {
        LevelDraft draft = BLANK.painted(START, new Cell(3, 1));

        assertThat(draft.painted(WALL, new Cell(2, 1)).text()).isEqualTo("....\n..#.\n....\n");
        assertThat(draft.resized(new Size(3, 2)).text()).isEqualTo("...\n...\n");
    }

    @Test
    void editingKeepsCommentsAndOtherKeys() {
        LevelDraft draft = LevelDraft.of(LevelReader.parse("; by me\n; NAME : Old\n@.\n; twists: wall\n.*", "file"));

        assertThat(draft.withKey("name", "New").text()).isEqualTo("; by me\n; twists: wall\n; name: New\n@.\n.*\n");
    }

    @Test
    void aNameCannotAddALineToTheFile() {
        Level level = BLANK.withKey("name", "a\n; goal: 1\r####").level("");

        assertThat(level.name()).isEqualTo("a ; goal: 1 ####");
        assertThat(level.keys().goal()).isEmpty();
        assertThat(level.size()).isEqualTo(BLANK.size());
    }
}
