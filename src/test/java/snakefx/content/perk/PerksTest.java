package snakefx.content.perk;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.content.perk.PerkBoards.circle;
import static snakefx.content.perk.PerkBoards.circleUntil;
import static snakefx.content.perk.PerkBoards.dazed;
import static snakefx.content.perk.PerkBoards.with;
import static snakefx.testing.AsciiGame.pieces;
import static snakefx.testing.AsciiGame.play;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.Demonstration;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Status;

class PerksTest {

    static List<Perk> perks() {
        return Perks.ALL;
    }

    @ParameterizedTest
    @MethodSource("perks")
    void eachPerkFiresInAShortDemonstrationThatTheSnakeSurvives(Perk perk) {
        Demonstration demo = Demonstration.of(perk.twist());
        Game game = demo.newGame();

        while (demo.isReady(game) && game.status() == Status.PLAYING) {
            game.step(List.of(demo));
        }

        assertThat(game.eventCounts()).containsKey(perk.id());
        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(game.millis()).isBetween(2000L, 5000L);
        assertThat(game.board().size().width()).isLessThanOrEqualTo(10);
        assertThat(game.board().size().height()).isLessThanOrEqualTo(8);
    }

    @Test
    void aLongTongueSetsOffVenomAndTheCatchesDropAWindfall() {
        Game game = play(with("long-tongue venom windfall", ">@.u.s\n......"), ".");

        assertThat(game.player().head()).isEqualTo(new Cell(2, 0));
        assertThat(game.catches()).isEqualTo(Map.of("mouse", 1, "scorpion", 1));
        assertThat(game.apples()).containsExactly(new Cell(3, 0));
        assertThat(game.eventCounts()).containsAllEntriesOf(Map.of("long-tongue", 1, "venom", 1, "windfall", 1));
    }

    /** The creature stands on the {@code ?}, and a slash parts the rows. */
    @ParameterizedTest
    @CsvSource({
        "spit, >@..?/., .",
        "venom, >@u?/., .",
        "club, >@.../.?..., .",
        "hot-trail, >@.../..?.., [.",
        "sapper, >@*?/., .",
        "life-glider, >@*../..?.., .",
        "ram, >@?../., [.",
        "lean, >@?../., ."
    })
    void aPerkThatCatchesACreatureSparesABossOnItsGuard(String perk, String rows, String keys) {
        String drawing = rows.replace('/', '\n');

        assertThat(play(with(perk, drawing.replace('?', 's')), keys).catches()).containsEntry("scorpion", 1);
        assertThat(play(with(perk, drawing.replace('?', 'c')), keys).catches()).doesNotContainKey("mole-king");
    }

    @ParameterizedTest
    @CsvSource({
        "squeeze, >@u?/., .",
        "stare, >@.?/., .",
        "spines, >@../.?.., .",
        "leap, >@#../...?., [.",
        "bait, >@.../..*?., .",
        "ouroboros, ; twists: coil/>@...s/....?., ."
    })
    void aPerkThatDazesACreatureNeverDazesABoss(String perk, String rows, String keys) {
        String drawing = rows.replace('/', '\n');
        Game ordinary = with(perk, drawing.replace('?', 's'));
        Game boss = with(perk, drawing.replace('?', 'c'));
        List<Cell> place = pieces(boss, "mole-king");

        assertThat(dazed(play(ordinary, keys))).containsAll(place);
        assertThat(dazed(play(boss, keys))).doesNotContainAnyElementsOf(place);
    }

    @Test
    void aPerkHitsABossOnceItIsOpenToABite() {
        Game game = with("spit", """
                >@......r.
                ....p.....
                ..........
                """);

        circleUntil(game, it -> !dazed(it).isEmpty());
        assertThat(game.catches()).isEmpty();

        assertThat(circle(game, 4).catches()).isEqualTo(Map.of("walrus", 1));
    }

    @Test
    void aPerkHitsABossOnceItIsOpenToACoil() {
        Game game = with("spit", "..............b\n" + "\n".repeat(6) + "......>@\n" + "\n".repeat(7) + ".");

        circleUntil(game, it -> !pieces(it, "stuck-heron").isEmpty());
        assertThat(game.catches()).isEmpty();

        assertThat(circle(game, 4).catches()).isEqualTo(Map.of("heron", 1));
    }
}
