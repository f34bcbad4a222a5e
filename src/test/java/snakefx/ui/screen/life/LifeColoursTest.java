package snakefx.ui.screen.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.paint.Color;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Palette;

class LifeColoursTest {
    @ParameterizedTest
    @EnumSource(Theme.class)
    void liveCellsStandOutOnTheFloorOfEveryTheme(Theme theme) {
        Palette palette = Palette.of(theme).withSnakes(List.of(Skin.BLUEBELL));
        LifeColours colours = LifeColours.of(palette);

        assertThat(colours.dead()).isEqualTo(palette.argb(Ink.FLOOR));
        assertThat(colours.live())
                .allSatisfy(shade -> assertThat(Math.abs(brightness(shade) - brightness(colours.dead())))
                        .isGreaterThan(0.25));
    }

    private static double brightness(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF)
                .grayscale()
                .getRed();
    }
}
