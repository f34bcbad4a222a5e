package snakefx.content.creature;

import java.util.Set;
import snakefx.engine.Game;
import snakefx.engine.state.GameView;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.testing.AsciiGame;

/** Games with one kind of creature, which the letter {@code a} places. Their pictures show the marks and no apples. */
final class Boards {
    private Boards() {}

    static Game with(String creature, String drawing) {
        return AsciiGame.withoutApples("; speed: 3\n; legend: a = " + creature + ", p = pillar\n" + drawing);
    }

    /** Lets a snake of two cells run round in a square for some steps. */
    static Game circling(Game game, int steps) {
        for (int i = 0; i < steps; i++) {
            game.turn(0, game.player().heading().clockwise());
            game.step();
        }
        return game;
    }

    /** Draws a threat as {@code !}, and any other announced cell as {@code +}. */
    static String picture(GameView game) {
        char[] marks = AsciiGame.drawing(game).replace('*', '.').toCharArray();
        for (Overlay sign : game.overlays()) {
            int place = sign.cell().y() * (game.board().size().width() + 1)
                    + sign.cell().x();
            if (sign.type().listing().isPresent() && marks[place] == '.') {
                marks[place] = isThreat(sign) ? '!' : '+';
            }
        }
        return new String(marks);
    }

    static boolean isThreat(Overlay sign) {
        return sign.type().anchor() == OverlayType.Anchor.FLOOR
                && Set.of(ItemType.Advice.AVOID, ItemType.Advice.CUT_OFF)
                        .contains(sign.type().advice());
    }
}
