package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.bot.Opponent;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.grid.Size;
import snakefx.replay.Playback;
import snakefx.testing.Matches;

class LineupTest {
    @Test
    void theBoardGrowsBeyondFourSeatsUnlessASizeWasChosen() {
        Lineup eight = Matches.ofBots(MatchKind.LAST, 8);
        assertThat(Matches.ofBots(MatchKind.LAST, 4).setup().size()).isEqualTo(new Size(17, 15));
        assertThat(eight.setup().size()).isEqualTo(new Size(24, 21));
        assertThat(eight.withOptions(eight.options().withSize(new Size(20, 12)), 3)
                        .setup()
                        .size())
                .isEqualTo(new Size(20, 12));
        assertThat(new Lineup(eight.options(), eight.kind(), 3, eight.seats(), true)
                        .setup()
                        .size())
                .isEqualTo(new Size(17, 15));
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void everyModeHasRoomForEightInEveryKind(Mode mode) {
        assertThat(MatchKind.values())
                .allSatisfy(kind -> assertThat(new Game(
                                        Matches.ofBots(kind, 8)
                                                .withOptions(Setup.of(mode), 3)
                                                .setup()
                                                .rules(),
                                        1)
                                .living())
                        .hasSizeGreaterThanOrEqualTo(8));
    }

    @Test
    void aSeatKeepsItsSnakeIfAllThatThePlayerOwnsAreTaken() {
        Lineup eight = Matches.ofBots(MatchKind.LAST, 8);
        assertThat(eight.nextSkin(7, 1, Skin.FREE))
                .isEqualTo(eight.taken().get(7).player().skin());
    }

    @Test
    void theRoundsFollowTheKindUnlessTheyWereChosen() {
        assertThat(Lineup.EMPTY.roundsToWin()).isEqualTo(5);
        assertThat(Lineup.EMPTY.withKind(MatchKind.FEAST).roundsToWin()).isEqualTo(3);
        assertThat(Lineup.EMPTY
                        .withOptions(Lineup.EMPTY.options(), 7)
                        .withKind(MatchKind.FEAST)
                        .roundsToWin())
                .isEqualTo(7);
    }

    @Test
    void anArenaHasACrowdRoundItsSeatsAndTheGreatestLengthAfterTwoMinutesTakesIt() {
        Setup arena = Matches.ofBots(MatchKind.ARENA, 2)
                .withOptions(Setup.of(Mode.CLASSIC).withSeed(1), 1)
                .setup();
        Game end = Playback.toEnd(Matches.play(arena, Collections.nCopies(arena.snakes(), Opponent.EASY))
                        .rounds()
                        .get(0))
                .game();
        assertThat(end.snakes()).hasSize(9);
        assertThat(end.millis()).isBetween(120_000L, 120_135L);
        assertThat(end.snakes().subList(2, 9)).allMatch(bot -> bot.score() == 0);
        assertThat(end.winner())
                .hasValue(end.player().score() > end.snakes().get(1).score() ? 0 : 1);
    }

    @Test
    void anArenaTakesNoTwistButDashAndNoHugeBoard() {
        Lineup arena = Matches.ofBots(MatchKind.ARENA, 2);
        Setup plain = arena.options();
        assertThat(arena.withOptions(plain.withTwists(Twists.parse("dash")), 3).setup())
                .isEqualTo(arena.setup());
        assertThatThrownBy(arena.withOptions(plain.withTwists(Twists.parse("mines")), 3)::setup)
                .hasMessageContaining("no twists");
        assertThatThrownBy(arena.withOptions(plain.withSize(new Size(300, 300)), 3)::setup)
                .hasMessageContaining("at most 100");
    }
}
