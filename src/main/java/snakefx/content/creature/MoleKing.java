package snakefx.content.creature;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snakefx.content.twist.Coil;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Glyph;
import snakefx.engine.state.Glyph.Colour;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.ItemType.Advice;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.OverlayType;
import snakefx.engine.state.OverlayType.Anchor;

/**
 * Comes up in one of several mounds, where the tip of its crown shows. From the second phase on the other mounds become
 * molehills. In the third it stamps on the cells round it as it comes up.
 */
final class MoleKing {
    private static final ItemType BODY = Species.body("mole-king", 'K', Colour.MAGENTA);
    private static final OverlayType MOUND = Signs.onTheFloor("mound", Glyph.bold("nn", Colour.YELLOW));
    private static final OverlayType CROWN = OverlayType.on(Anchor.FLOOR, "crown-tip")
            .withGlyph(Glyph.bold("nW", Colour.YELLOW))
            .withAdvice(Advice.SEEK);
    private static final Pose ENTERING = Boss.entrance(Pose.of(BODY), MoleKing::dive);
    private static final Pose BELOW = Pose.hidden().then(MoleKing::dig);
    private static final Pose TREMBLING =
            Pose.hidden().showing(MoleKing::mounds).then(MoleKing::tell);
    private static final Pose RISING = Pose.hidden()
            .threatening()
            .showing(MoleKing::mounds)
            .showing(king -> Stream.of(new Overlay(CROWN, king.cell())))
            .then(MoleKing::comeUp);
    private static final Pose UP = Pose.of(BODY).open().coilable().then(MoleKing::sink);
    static final Species SPECIES = new Species(
            210,
            BODY,
            ENTERING,
            new Boss(BODY, 12, MoleKing::dive),
            twist -> twist.withItems(Molehill.HILL)
                    .withOverlays(List.of(MOUND, CROWN))
                    .withEvents(Mole.DUG)
                    .needing(Coil.TYPE));

    private static final int BELOW_STEPS = 6;
    private static final int TREMBLING_STEPS = 6;
    private static final int RISING_STEPS = 6;
    private static final List<Integer> UP_STEPS = List.of(14, 12, 10);
    private static final int NEAREST = 7;
    private static final int FARTHEST = 14;
    private static final int MOUNDS_APART = 4;

    private MoleKing() {}

    private static Stream<Overlay> mounds(Creature king) {
        return king.trail().stream().map(cell -> new Overlay(MOUND, cell));
    }

    private static Creature dive(Creature king, Habitat habitat) {
        return king.become(BELOW, BELOW_STEPS);
    }

    private static Creature dig(Creature king, Habitat habitat) {
        var mounds = new ArrayList<Cell>();
        for (int i = 0; i < 3 + habitat.phase(); i++) {
            habitat.spot(
                            NEAREST,
                            FARTHEST,
                            cell -> mounds.stream().allMatch(mound -> mound.distanceTo(cell) >= MOUNDS_APART))
                    .ifPresent(mounds::add);
        }
        return mounds.isEmpty() ? king : king.trailing(mounds).become(TREMBLING, TREMBLING_STEPS);
    }

    private static Creature tell(Creature king, Habitat habitat) {
        Cell mound = habitat.rng.pick(king.trail());
        List<Cell> stamped = habitat.terrain.game().board().squareRound(mound).stream()
                .filter(cell -> habitat.phase() == 2 && habitat.terrain.isFloor(cell))
                .toList();
        return king.at(mound).announce(RISING, stamped, RISING_STEPS);
    }

    private static Creature comeUp(Creature king, Habitat habitat) {
        habitat.emit(Mole.DUG, king.cell());
        habitat.strike(king.marked());
        king.trail().stream()
                .filter(mound -> habitat.phase() > 0 && !mound.equals(king.cell()))
                .forEach(mound -> Molehill.leave(mound, habitat));
        return habitat.terrain.isPassable(king.cell())
                ? king.become(UP, UP_STEPS.get(habitat.phase()))
                : dive(king, habitat);
    }

    private static Creature sink(Creature king, Habitat habitat) {
        Molehill.leave(king.cell(), habitat);
        return dive(king, habitat);
    }
}
