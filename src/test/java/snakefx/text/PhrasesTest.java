package snakefx.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.common.Identified;
import snakefx.content.Mode;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.content.match.MatchKind;
import snakefx.engine.twist.TwistType;
import snakefx.input.GameCommand;
import snakefx.input.GamepadButton;
import snakefx.player.Achievement;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.replay.Ending;
import snakefx.replay.Split;
import snakefx.storage.file.Problem;
import snakefx.testing.AllTwists;
import snakefx.testing.AsciiGame;
import snakefx.testing.Runs;

class PhrasesTest {
    @ParameterizedTest
    @CsvSource({"0, 0:00.0", "31499, 0:31.4", "88200, 1:28.2", "3723400, 1:02:03.4"})
    void time(long millis, String text) {
        assertThat(Words.ENGLISH.phrases().time(millis)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"2, 2nd", "3, 3rd", "4, 4th", "11, 11th", "13, 13th", "21, 21st", "112, 112th", "1002, 1002nd"})
    void rank(int rank, String text) {
        assertThat(Words.ENGLISH.phrases().standing(new Standing(List.of(), rank), Runs.CLASSIC))
                .isEqualTo(text + " best in Classic");
    }

    @ParameterizedTest
    @CsvSource({"2026-03-13T23:00:00Z, today", "2026-03-13T21:00:00Z, 13 Mar", "2025-12-03T10:00:00Z, Dec 2025"})
    void daysAreThoseOfThePlayersZone(Instant instant, String text) {
        assertThat(Words.ENGLISH.phrases().day(instant, Clock.fixed(Runs.NOON, ZoneOffset.ofHours(2))))
                .isEqualTo(text);
    }

    @Test
    void everyConstantHasItsWords() {
        assertWorded("mode", Mode.values());
        assertWorded("about", Mode.values());
        assertWorded("twist", AllTwists.named().toArray(TwistType[]::new));
        assertWorded("rule", AllTwists.named().toArray(TwistType[]::new));
        assertWorded("action", GameCommand.values());
        assertWorded("action.long", GameCommand.values());
        assertWorded("seat", Rival.EASY, Rival.MEDIUM, Rival.HARD);
        assertWorded("match.kind", MatchKind.values());

        assertWorded("match.rule", MatchKind.values());
        assertWorded("button", GamepadButton.values());
        assertWorded("rival", Rival.FRIEND);
        assertWorded("theme", Theme.values());
        assertWorded("skin", Skin.values());
        assertWorded("achievement", Achievement.values());
        assertWorded("achievement.about", Achievement.values());
        assertWorded("ending", Ending.ALL.toArray(Ending[]::new));
        assertWorded("cause", Ending.ALL.toArray(Ending[]::new));
        assertWorded("split", Split.values());
        assertWorded("split.short", Split.values());
        assertWorded("save", Store.State.values());
        assertWorded("problem", Problem.Kind.values());
    }

    @Test
    void aLongLevelNameIsCutShort() {
        assertThat(Phrases.levelName("x".repeat(28))).hasSize(28).doesNotContain("…");
        assertThat(Phrases.levelName("x".repeat(70))).isEqualTo("x".repeat(27) + "…");
    }

    @Test
    void aWinInTheEditorIsToldInASentence() {
        assertThat(Words.ENGLISH
                        .phrases()
                        .testPlayOutcome(AsciiGame.play(AsciiGame.board("; goal: 3\n>@***\n....."), "...")))
                .isEqualTo("You won with 3 points in 0:00.4.");
    }

    private static void assertWorded(String group, Identified... constants) {
        assertThat(constants)
                .allSatisfy(it -> assertThat(Words.ENGLISH.get(group, it)).isNotBlank());
    }
}
