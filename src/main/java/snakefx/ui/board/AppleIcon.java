package snakefx.ui.board;

import snakefx.content.Theme;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;

/** The apple that stands beside a title or a score. */
public final class AppleIcon extends Icon {
    public AppleIcon() {
        super("apple-icon", Theme.MEADOW);
    }

    @Override
    void paint(Pen pen) {
        Svg.named("items/apple").draw(pen);
    }
}
