package snakefx.storage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.common.Identified;
import snakefx.content.Mode;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.content.match.MatchKind;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Status;
import snakefx.input.Device;
import snakefx.life.LifeEngine;
import snakefx.player.Achievement;
import snakefx.replay.Split;

/** Files, codes and flags hold these ids, so no constant may be renamed or removed. */
class StoredIdsTest {
    @Test
    void everyIdThatWasReleasedStillNamesAConstant() {
        assertHas(Edges.values(), "solid wrap");
        assertHas(Status.values(), "playing dead won drawn timed-out lost");
        assertHas(Mode.values(), "classic meadow wrap orchard pocket");
        assertHas(Rival.values(), "friend easy medium hard");
        assertHas(Theme.values(), "meadow orchard dunes pond frost night pocket console high-contrast");
        assertHas(Skin.values(), "bluebell coral diamond adder bee neon blossom ember glacier domino starlight royal");
        assertHas(MatchKind.values(), "last feast trails flood");
        assertHas(Device.values(), "first-keys second-keys ijkl keypad gamepad-1 gamepad-2 gamepad-3 gamepad-4");
        assertHas(Split.values(), "apples-10 apples-25 apples-50 apples-100 full-board");
        assertHas(
                Achievement.values(),
                "ten-apples fifty-apples hundred-apples sprint top-speed full-board full-classic first-maze",
                "three-stars twenty-mazes ten-at-par beat-bot beat-hard-bot beat-three-hard-bots",
                "friend-match own-tail five-modes five-twists twelve-twists own-level glider first-daily",
                "three-days seven-days");
        assertHas(LifeEngine.values(), "auto tiles hash");
    }

    private static void assertHas(Identified[] constants, String... ids) {
        assertThat(constants)
                .extracting(Identified::id)
                .contains(String.join(" ", ids).split(" "));
    }
}
