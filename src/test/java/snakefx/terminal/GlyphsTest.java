package snakefx.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Status;
import snakefx.testing.AsciiGame;

class GlyphsTest {

    /** Colour may be off, so only the characters count. Borderless shows in the border. */
    @ParameterizedTest
    @CsvSource({
        "wall, ##",
        "portal, A)",
        "cheese, ::",
        "twin, zz",
        "winged, ><",
        "poison, !!",
        "statue, %%",
        "light, //",
        "peaceful, @o",
        "accelerate, @=",
        "bonus, 20",
        "living, **",
        "crates, |X",
        "helmet, /\\"
    })
    void eachTwistHasCharactersOfItsOwn(String twist, String text) {
        String grid = ">>@*****" + ".".repeat(20) + "\n" + ".\n".repeat(12);

        assertThat(seen("; twists: " + twist + "\n" + grid)).contains(text);
        assertThat(seen(grid)).doesNotContain(text);
    }

    @Test
    void anExitShinesInTheDarkOnceItIsOpen() {
        Game game = AsciiGame.board("; twists: light\n>@*" + ".".repeat(20) + "E\n.");
        var exit = new Cell(23, 0);
        assertThat(Glyphs.of(game)).containsEntry(exit, Glyphs.DARK);

        game.step();

        assertThat(Glyphs.of(game).get(exit).text()).isEqualTo("EX");
    }

    private static Set<String> seen(String level) {
        Game game = AsciiGame.board(level);
        var texts = new HashSet<String>();
        while (game.steps() < 9 && game.status() == Status.PLAYING) {
            Glyphs.of(game).values().forEach(glyph -> texts.add(glyph.text()));
            game.step();
        }
        return texts;
    }
}
