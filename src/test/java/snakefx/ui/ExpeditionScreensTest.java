package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.expedition.Picks;
import snakefx.content.level.Catalogue;
import snakefx.content.perk.Perks;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Playback;
import snakefx.replay.Replay;
import snakefx.testing.Expeditions;
import snakefx.ui.app.Router;

class ExpeditionScreensTest extends WindowTest {
    @Test
    void theFirstRunBeginsWithCardsAndALessonAndWaitsOnceItIsLeft() {
        open(Router::home);
        activate("#expedition");
        assertFocusOn("Set out");
        press(KeyCode.ENTER);
        assertThat(shown()).contains("Choose a perk", "12");

        press(KeyCode.R);
        assertThat(shown()).contains("9", "Deal again for 5 cells");
        press(KeyCode.R);
        assertThat(shown()).contains("9", "No payment may leave you shorter than 8");
        press(KeyCode.ENTER);
        assertThat(shown()).contains("Coil", "Meadow 1 · 2 coils to close");
        press(KeyCode.ESCAPE);
        awaitShown("room 1 waits");
        activate("#expedition");
        assertFocusOn("Go on in room 1");
    }

    @Test
    void aLostRunShowsItsResultAndTheNextMovesWithTwoKeys() {
        ExpeditionRecording lost = Expeditions.lost(Expeditions.departure(1));
        Replay room = lost.replays().get(0);
        Expeditions.leave(
                ExpeditionLog.of(List.of(new Playback(room)
                                .runTo(room.end().steps() - 1)
                                .recording()
                                .replay()))
                        .orElseThrow(),
                folder);
        open(it -> {
            profile.settings().change(old -> old.withTwistsMet(Catalogue.TWISTS));
            it.expedition();
        });
        press(KeyCode.ENTER);
        assertThat(shown()).contains("Paused").doesNotContain("Restart");

        press(KeyCode.ENTER);
        pass(1300, 300, 300, 600);
        settle();
        assertThat(shown()).contains("Meadow 1 · Grass snake · Rank 0 · seed 1", "Place 1 · saved");
        pass(300);
        press(KeyCode.ENTER, KeyCode.UP);
        settle();

        assertThat(profile.expeditions().waiting().join().orElseThrow().rooms())
                .singleElement()
                .satisfies(played -> assertThat(played.end().steps()).isOne());
    }

    @Test
    void aSeedThatIsNoNumberAndASpeciesThatIsNotOpenAreRefused() {
        open(Router::expedition);
        robot.interact(() -> this.<TextField>node("#seed").setText("x1"));
        activate("#begin");
        assertThat(shown()).anyMatch(text -> text.contains("\"x1\" is no seed"));

        robot.interact(() -> this.<TextField>node("#seed").clear());
        activate("#species .card");
        press(KeyCode.RIGHT, KeyCode.ENTER);

        assertThat(shown()).contains("Beat 2 bosses in one run to open this species.", "Python · Rank 0");
    }

    @Test
    void theCollectionShowsWhatHasBeenMetAndWhatBringsAPerkIntoTheDeck() {
        open(it -> {
            profile.settings()
                    .change(old ->
                            old.withTwistsMet(List.of(Perks.byId("loose-coil").twist())));
            it.collection();
        });

        press(KeyCode.TAB);
        assertThat(shown()).contains("1 of 36 perks · 0 of 15 creatures", "A coil closes across a gap of one cell.");
        press(KeyCode.RIGHT);
        assertThat(shown()).contains("You have not met this yet.");
        press(KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(shown()).anyMatch(text -> text.contains("close 15 coils round something in one run"));
    }

    @Test
    void theViewerPlaysRoomAfterRoom() {
        open(it -> it.watch(Expeditions.playedUntil(Expeditions.departure(1), Picks.NONE, run -> run.cleared() == 2)
                .replays()));
        assertThat(shown()).contains("Replay: Meadow 1", "Next room").doesNotContain("Race");

        press(KeyCode.N);

        assertThat(shown()).contains("Replay: Meadow 2");
    }
}
