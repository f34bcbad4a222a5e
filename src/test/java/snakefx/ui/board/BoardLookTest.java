package snakefx.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.ui.board.paint.BoardLook;

class BoardLookTest {
    @Test
    void aSnakeBeyondTheLastSkinStillHasOne() {
        var look = new BoardLook(Theme.MEADOW, List.of(Skin.BLUEBELL, Skin.CORAL), false, false);

        assertThat(look.skin(5)).isEqualTo(Skin.CORAL);
    }
}
