package snakefx.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.replay.Challenge;
import snakefx.replay.Performance;
import snakefx.replay.Recording;
import snakefx.testing.Mazes;

class ChallengePhrasesTest {
    private static final ChallengePhrases PHRASES = new ChallengePhrases(Words.ENGLISH);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POINTS             | 31  | POINTS             | 28  | You beat Kim by 3 points
            POINTS             | 28  | POINTS             | 28  | A tie with Kim
            APPLES             | 11  | APPLES             | 12  | Kim wins by 1 apple
            TENTHS_OF_A_SECOND | 227 | TENTHS_OF_A_SECOND | 240 | You beat Kim by 1.3 s
            POINTS             | 900 | TENTHS_OF_A_SECOND | 240 | Kim wins, as you did not finish
            APPLES             | 0   | POINTS             | 7   | You win, as Kim did not finish
            """)
    void theVerdictSaysWhoWonAndByHowMuch(
            Performance.Unit unit, int own, Performance.Unit theirUnit, int theirs, String verdict) {
        var kim = new Challenge.Sender("Kim", new Performance(theirUnit, theirs));

        assertThat(PHRASES.verdict(new Performance(unit, own), kim)).isEqualTo(verdict);
    }

    @Test
    void aMazeIsSharedByItsTimeAndItsCodeHoldsTheName() {
        Recording run = Mazes.playLikeAPerson(Mazes.FIRST_STEPS.setup(), 0);
        String seconds = run.game().millis() / 100 / 10.0 + " s";

        String message = Words.ENGLISH.phrases().message(run.replay(), "Kim").orElseThrow();

        assertThat(message).startsWith("Snake, First steps in " + seconds + ", by Kim. Paste");
        assertThat(Challenge.parse(message).sender().map(PHRASES::toBeat)).contains("To beat: Kim, " + seconds);
    }
}
