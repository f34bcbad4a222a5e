package snakefx.ui.control;

import snakefx.content.perk.Family;
import snakefx.content.perk.Perk;
import snakefx.ui.board.Picture;

/** Makes the icons of perks and of other things on an expedition. */
public final class PerkIcon {
    private PerkIcon() {}

    /** Returns a perk's icon on a disc whose rim has the colour of its family. */
    public static Picture of(Perk perk) {
        Picture icon = Picture.of(perk.twist());
        icon.getStyleClass().addAll("perk", styleOf(perk.family()));
        return icon;
    }

    public static Picture named(String id) {
        var icon = new Picture("twists/" + id);
        icon.getStyleClass().add("disc");
        return icon;
    }

    public static String styleOf(Family family) {
        return "family-" + family.id();
    }
}
